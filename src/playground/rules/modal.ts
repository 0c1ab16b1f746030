import { z } from 'zod';
import { allComponents, ComponentType as Type } from '../protocol.js';
import type { Modal } from '../types.js';
import {
  customId,
  customIdsDistinct,
  entitySelect,
  flag,
  id,
  options,
  stringSelect,
  textDisplay,
} from './components.js';
import { count, text } from './form.js';

const field = { id, custom_id: customId, required: flag };
const upToTen = { min_values: count(0, 10), max_values: count(1, 10) };

const textInput = z
  .strictObject({
    type: z.literal(Type.textInput),
    ...field,
    style: z.literal([1, 2]),
    label: text(1, 45).optional(),
    value: text(0, 4000).optional(),
    placeholder: text(0, 100).optional(),
    min_length: count(0, 4000),
    max_length: count(1, 4000),
  })
  .refine((it) => (it.min_length ?? 0) <= (it.max_length ?? 4000), 'min_length cannot exceed max_length')
  .refine((it) => (it.value ?? '').length <= (it.max_length ?? 4000), 'The value cannot exceed max_length');

const input = z.discriminatedUnion('type', [
  textInput.refine((it) => it.label === undefined, 'A text input inside a Label cannot have a label of its own'),
  stringSelect,
  entitySelect,
  z.strictObject({ type: z.literal(Type.upload), ...field, ...upToTen }),
  z.strictObject({ type: z.literal(Type.radioGroup), ...field, options: options(2, 10) }),
  z.strictObject({ type: z.literal(Type.checkboxGroup), ...field, ...upToTen, options: options(1, 10) }),
  z.strictObject({ type: z.literal(Type.checkbox), id, custom_id: customId, default: flag }),
]);

const label = z.strictObject({
  type: z.literal(Type.label),
  id,
  label: text(1, 45),
  description: text(1, 100).optional(),
  component: input,
});

const legacyRow = z.strictObject({
  type: z.literal(Type.row),
  id,
  components: z.array(textInput.refine((it) => it.label !== undefined, 'A text input needs a label')).length(1),
});

export const modalForm: z.ZodType<Modal> = z.strictObject({
  custom_id: customId,
  title: text(1, 45),
  components: z
    .array(z.discriminatedUnion('type', [label, legacyRow, textDisplay]))
    .min(1)
    .max(5)
    .refine(customIdsDistinct, 'Component custom id cannot be duplicated')
    .refine((list) => !allComponents(list).some((it) => it.disabled), 'A modal cannot hold a disabled component')
    .refine(
      (list) => !allComponents(list).some((it) => it.min_values === 0 && it.required !== false),
      'A required field cannot have a min_values of 0',
    ),
});
