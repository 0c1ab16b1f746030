import type { Chance } from './chance.js';

const words = (text: string): string[] => text.trim().split(/\s*,\s*/);

/** Surnames are uncommon ones, so that no pairing lands on a major leaguer. */
const BACKGROUNDS = [
  {
    given: words(`Abe, Alden, Amos, Barney, Beau, Bennett, Boone, Cal, Carver, Clete, Cormac, Curtis, Dale, Darnell,
      Deacon, Desmond, Dewey, Eli, Emmett, Ferris, Floyd, Gil, Gus, Hank, Harlan, Hollis, Ike, Isaiah, Jamal, Jasper,
      Jonah, Judd, Kendrick, Lamont, Lew, Linus, Lyle, Malik, Marcus, Milo, Ned, Nolan, Otis, Percy, Quincy, Reggie,
      Roscoe, Rudy, Russ, Silas, Terrence, Thad, Toby, Tyrell, Vern, Wade, Walt, Wendell, Wes, Zeke`),
    surnames: words(`Ackroyd, Applewhite, Ashgrove, Bagshaw, Banfield, Barraclough, Bellwether, Birdwhistle, Blackstock,
      Bramlett, Brightwell, Broadnax, Burridge, Cantwright, Carmody, Catchpole, Chalfont, Claypool, Cobbold, Colquitt,
      Cresswell, Crowhurst, Culpepper, Dabney, Dankworth, Darrow, Dimmock, Dunleavy, Eastlake, Eckersall, Elphick,
      Fairweather, Farthing, Featherstone, Fenwright, Finchley, Fothergill, Gadsden, Garrity, Gatling, Goodloe,
      Greenhalgh, Grimshaw, Hackworth, Halloran, Harkaway, Hathcock, Hazelrigg, Heathcott, Hollowell, Honeywell,
      Huxtable, Inchcape, Ingersoll, Jellicoe, Jessup, Kettering, Kilbride, Kinnaird, Lathrop, Ledwith, Lightfoot,
      Littlefair, Lovelady, Loxley, MacAskill, Maddern, Marchbanks, McElhone, McQuarrie, Merriweather, Millican,
      Mossop, Nethercott, Northcutt, O'Hanlon, O'Lenihan, Oakeshott, Ogletree, Oxendine, Pemberley, Penhallow, Pettiford,
      Pickering-Bell, Plumtree, Quarles, Quillen, Rackham, Ravenel, Redfearn, Ridgeley, Rountree, Rudge, Sallow,
      Satterwhite, Scattergood, Shackleton, Sherrod, Singletary, Smallwood, Southgate, Stallworth, Stroud-Hale,
      Swaffield, Tarpley, Thackeray, Threadgill, Tillery, Tolliver, Trueblood, Twombly, Umfleet, Underhill, Upchurch,
      Varley, Vickery, Wadlow, Wainscott, Weatherall, Whitsett, Wickersham, Winstead, Woolridge, Yarnell, Yelverton,
      Abruzzo, Bellandi, Castiglia, D'Onofrio, Fiorello, Lombardozza, Mazzarella, Pellegrin, Scarpetta, Tedesco,
      Baranek, Dombrowa, Havlicek, Jablonka, Kasprzak, Novosel, Pasternak, Sobczak, Wojcik, Zielinka, Achterberg,
      Brandvold, Eichhorst, Falkenrath, Halvorsen, Kuiperman, Lindqvist, Oberholt, Rasmark, Van Tassel, Vandermolen,
      Weisskopf, Anastos, Karras, Papadakis, Sarkisian, Haddad, Mansour, Feldstein, Lefkowitz, Begay, Yazzie`),
  },
  {
    given:
      words(`Adán, Agustín, Álvaro, Aníbal, Benicio, César, Dámaso, Efraín, Eliseo, Fermín, Gaspar, Héctor, Ignacio,
      Isidro, Joaquín, Lázaro, Leandro, Mateo, Maximino, Nicanor, Octavio, Porfirio, Ramiro, Rubén, Saúl, Teófilo,
      Tomás, Ulises, Wilmer, Yoandri`),
    surnames: words(`Albarrán, Alcázar, Aristizábal, Arrieche, Balbuena, Barragán, Bascuñán, Berroterán, Bustillos,
      Cañizales, Carrasquero, Castañón, Cifuentes, Covarrubias, De la Fuente, Del Olmo, Echenique, Elizondo, Escalante,
      Esparragoza, Fuenmayor, Galíndez, Garmendia, Goicochea, Hinestroza, Ibargüen, Irigoyen, Jaramillo, Landaeta,
      Larrañaga, Lizárraga, Madariaga, Manrique, Maradiaga, Matamoros, Mondragón, Montúfar, Nájera, Ocampo, Olazábal,
      Orellana, Palomares, Peñalver, Piedrahita, Quiñónez, Quiroga, Rebolledo, Retamozo, Sanabria, Santibáñez,
      Sepúlveda, Solórzano, Taborda, Tamayo, Umaña, Urdaneta, Uzcátegui, Valderrama, Villaseñor, Zaldívar, Zubizarreta`),
  },
  {
    given: words('Daichi, Haruto, Isamu, Kenta, Minoru, Noboru, Ryota, Sota, Takumi, Yuto'),
    surnames: words(
      'Akiba, Fujisaki, Hoshizora, Kirishima, Kurosawa, Minagawa, Nagatomo, Sakuraba, Shirakawa, Tachibana, Yanagida',
    ),
  },
  {
    given: words('Do-yun, Ha-jun, Ji-ho, Min-jae, Seo-jun, Tae-yang'),
    surnames: words('Bang, Gwak, Ma, Namgung, Pyo, Seok, Yeom'),
  },
  {
    given: words('André, Benoît, Émile, Étienne, Gaétan, Luc, Rémy, Théo'),
    surnames: words(
      'Arceneaux, Beauchemin, Bélisle, Charbonnier, Desrosiers, Lachapelle, Laframboise, Thériault, Vaillancourt',
    ),
  },
  {
    given: words('Ade, Chidi, Emeka, Femi, Kofi, Kwame, Tunde'),
    surnames: words('Adeyemi, Boateng, Mensah, Nwosu, Okafor, Okonkwo, Oyelaran'),
  },
  {
    given: words('Ikaika, Kai, Keoni, Makoa, Sione, Tevita'),
    surnames: words('Fonoti, Kahananui, Kealoha, Mahelona, Tuiasosopu'),
  },
  {
    given: words('Arjun, Dev, Kiran, Naveen, Rohan'),
    surnames: words('Chaudhary, Dhillon, Iyer, Kulkarni, Sandhu'),
  },
];

export interface Name {
  first: string;
  last: string;
}

/** Gives names in turn. Every surname is used before any is used again, and never twice on one club. */
export function namer(chance: Chance): (club: string) => Name {
  const all = BACKGROUNDS.flatMap(({ given, surnames }) => surnames.map((last) => ({ given, last })));
  const used = new Set<string>();
  let unused = [...all];
  return (club) => {
    for (;;) {
      const free = unused.filter(({ last }) => !used.has(`${club} ${last}`));
      if (free.length === 0) {
        unused = [...all];
        continue;
      }
      const family = chance.one(free);
      const name = { first: chance.one(family.given), last: family.last };
      if (used.has(`${name.first} ${name.last}`)) continue;
      used.add(`${name.first} ${name.last}`).add(`${club} ${name.last}`);
      unused = unused.filter((each) => each !== family);
      return name;
    }
  };
}
