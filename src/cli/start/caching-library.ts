import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Library } from '../../app/library.js';
import { packageFile } from '../../formats/package-file.js';
import type { CardSet } from '../../game/cards.js';
import type { Ruleset } from '../../game/ruleset.js';

/** Keeps the bundled league's cards on disk, since making them would double the time that the bot is down at a restart. */
export class CachingLibrary extends Library {
  readonly #sets = new Map<Ruleset, CardSet>();
  readonly #program = fingerprint([fileURLToPath(new URL('../..', import.meta.url)), packageFile('data')]);

  override bundled(ruleset: Ruleset): CardSet {
    const file = join(this.folder, 'cache', `${ruleset.id}.json`);
    const set = this.#sets.get(ruleset) ?? this.#read(file) ?? this.#write(file, super.bundled(ruleset));
    this.#sets.set(ruleset, set);
    return set;
  }

  #read(file: string): CardSet | undefined {
    try {
      const [seal, body = ''] = readFileSync(file, 'utf8').split('\n');
      return seal === this.#seal(body) ? (JSON.parse(body) as CardSet) : undefined;
    } catch {
      return undefined;
    }
  }

  #write(file: string, set: CardSet): CardSet {
    const body = JSON.stringify(set);
    try {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, `${this.#seal(body)}\n${body}`);
    } catch {
      // The next start makes them again.
    }
    return set;
  }

  /** Fails to match a file that is cut short, edited, or made by any other build. */
  #seal(body: string): string {
    return createHash('sha256').update(this.#program).update(body).digest('base64url');
  }
}

function fingerprint(folders: readonly string[]): string {
  const stamp = (path: string): string => {
    const { size, ctimeMs } = statSync(path);
    return `${path} ${size} ${ctimeMs}`;
  };
  return folders
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => stamp(join(folder, String(name)))))
    .join('\n');
}
