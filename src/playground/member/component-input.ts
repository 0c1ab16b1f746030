import { ActionError } from '../errors.js';
import { allComponents, ComponentType as Type } from '../protocol.js';
import type { Component, FieldValue, Modal } from '../types.js';
import { type Entity, isUpload, type Resolved } from './resolved.js';

const ENTITIES: Record<number, Entity> = {
  [Type.userSelect]: 'user',
  [Type.roleSelect]: 'role',
  [Type.mentionableSelect]: 'mentionable',
  [Type.channelSelect]: 'channel',
};

export type FieldValues = Readonly<Record<string, FieldValue | undefined>>;

/** The values chosen from a select, radio group or checkbox group, checked as Discord's client checks them. */
export function chosenValues(
  field: Component,
  label: string,
  values: readonly unknown[],
  resolved: Resolved,
): string[] {
  checkCount(field, label, values.length);
  if (new Set(values).size < values.length) throw new ActionError(`"${label}" has the same value twice.`);
  const entity = ENTITIES[field.type];
  return values.map((value) => {
    if (entity) return resolved.entity(entity, String(value));
    const option = field.options?.find((it) => it.value === value);
    if (!option) throw new ActionError(`"${label}" does not offer "${value}".`);
    return option.value;
  });
}

/** The data of a modal submission. A field that is not given keeps what the modal opened with. */
export function modalData(modal: Modal, values: FieldValues, resolved: Resolved): object {
  const known = allComponents(modal.components).map((component) => component.custom_id);
  const unknown = Object.keys(values).find((customId) => !known.includes(customId));
  if (unknown !== undefined) throw new ActionError(`"${modal.title}" has no field "${unknown}".`);

  const submitted = (component: Component, outerLabel?: string): object => {
    const { type, id, custom_id, label = outerLabel } = component;
    if (component.component) return { type, id, component: submitted(component.component, label) };
    if (component.components) return { type, id, components: component.components.map((it) => submitted(it)) };
    if (custom_id === undefined) return { type, id };
    return { type, id, custom_id, ...fieldValue(component, label ?? custom_id, values[custom_id], resolved) };
  };
  const components = modal.components.map((component) => submitted(component));
  return { custom_id: modal.custom_id, components, ...resolved.field };
}

function fieldValue(field: Component, label: string, value: FieldValue | undefined, resolved: Resolved): object {
  if (field.type === Type.textInput) return { value: checkedText(field, label, value ?? field.value ?? '') };
  if (field.type === Type.checkbox) return { value: Boolean(value ?? field.default) };
  const defaults = (field.options ?? []).filter((option) => option.default).map((option) => option.value);
  const list: unknown[] = value === undefined ? defaults : [value].flat();
  if (field.type === Type.upload) {
    if (!list.every(isUpload)) throw new ActionError(`"${label}" takes files.`);
    checkCount(field, label, list.length);
    return { values: list.map((upload) => resolved.upload(upload)) };
  }
  const values = chosenValues(field, label, list, resolved);
  return field.type === Type.radioGroup ? { value: values[0] ?? null } : { values };
}

function checkedText(field: Component, label: string, value: FieldValue): string {
  const { required = true, min_length = 0, max_length = 4000 } = field;
  if (typeof value !== 'string') throw new ActionError(`"${label}" takes text.`);
  if (value === '' && required) throw new ActionError(`"${label}" is required.`);
  if (value !== '' && (value.length < min_length || value.length > max_length)) {
    throw new ActionError(`"${label}" must be ${min_length} to ${max_length} characters long.`);
  }
  return value;
}

function checkCount(field: Component, label: string, count: number): void {
  if (count === 0 && field.required === false) return;
  const min = field.min_values ?? 1;
  const max = field.max_values ?? (field.type === Type.checkboxGroup ? (field.options?.length ?? 1) : 1);
  if (count >= min && count <= max) return;
  throw new ActionError(`"${label}" takes ${min === max ? min : `${min} to ${max}`}, not ${count}.`);
}
