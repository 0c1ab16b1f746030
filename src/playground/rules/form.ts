import { z } from 'zod';
import { invalidForm } from '../errors.js';

export const snowflake = z.string().regex(/^\d{1,20}$/, 'Must be a snowflake');

export function text(min: number, max: number): z.ZodString {
  const message = `Must be between ${min} and ${max} in length`;
  return z.string().min(min, message).max(max, message);
}

export function count(min: number, max: number): z.ZodOptional<z.ZodInt> {
  return z.int().min(min).max(max).optional();
}

export function distinct(values: readonly unknown[]): boolean {
  const given = values.filter((value) => value !== undefined);
  return new Set(given).size === given.length;
}

/** Reads a request body, or refuses it as an invalid form. Discord takes null for an absent field. */
export function readForm<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(withoutNulls(body));
  return result.success ? result.data : invalidForm(...result.error.issues);
}

function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).filter(([, field]) => field !== null);
  return Object.fromEntries(entries.map(([key, field]) => [key, withoutNulls(field)]));
}
