import type { TSchema } from '@sinclair/typebox';
import { hintedOptions, type Field } from './fields';
import { isMapping } from './normalize';
import { refuse } from './problem';
import type { Bundle } from './rule-set';
import type { Table } from './table';

/* A choice whose schema has `x-extensible: kind` also takes the words that bundles list under `choices[kind]`. */

function addedTo(kind: string, bundles: readonly Bundle[]): Record<string, string> {
  return Object.assign({}, ...bundles.map(({ choices }) => choices?.[kind])) as Record<string, string>;
}

function widened(part: unknown, bundles: readonly Bundle[]): unknown {
  if (!isMapping(part)) return part;
  const kind = part['x-extensible'];
  if (typeof kind !== 'string') {
    const changed = Object.entries(part).flatMap(([key, inner]) => {
      const wider = widened(inner, bundles);
      return wider === inner ? [] : [[key, wider] as const];
    });
    return changed.length ? { ...part, ...Object.fromEntries(changed) } : part;
  }
  const { enum: words, ...rest } = part;
  // Any word may be one that the missing bundle gave.
  if (bundles.some(({ isMissing }) => isMissing)) return { ...rest, minLength: 1 };
  const added = addedTo(kind, bundles);
  if (!Object.keys(added).length) return part;
  const hints = { ...(part['x-hints'] as object), ...added };
  return { ...part, enum: [...new Set([...(words as string[]), ...Object.keys(added)])], 'x-hints': hints };
}

export function withAddedChoices<Schema extends TSchema>(schema: Schema, bundles: readonly Bundle[]): Schema {
  return bundles.some(({ choices, isMissing }) => choices ?? isMissing) ? (widened(schema, bundles) as Schema) : schema;
}

/** The field offers the added words of those bundles that are in play. */
export function fieldWithAddedChoices(
  field: Field,
  bundles: readonly Bundle[],
  isInPlay: (table: Table, bundle: Bundle) => boolean,
): Field {
  const kind = field.schema['x-extensible'] as string | undefined;
  const schema = kind ? withAddedChoices(field.schema, bundles) : field.schema;
  if (!kind || schema === field.schema) return field;
  return {
    ...field,
    schema,
    options: (table, move) => {
      const inPlay = bundles.filter((bundle) => isInPlay(table, bundle));
      return [...(field.options?.(table, move) ?? []), ...hintedOptions(Object.keys(addedTo(kind, inPlay)), schema)];
    },
    resolve: (table, word) => {
      const owner = bundles.find((bundle) => Object.hasOwn(addedTo(kind, [bundle]), String(word)));
      return owner && !isInPlay(table, owner)
        ? refuse(`"${String(word)}" comes with ${owner.title}, which is still locked. Choose another ${kind}.`)
        : word;
    },
  };
}
