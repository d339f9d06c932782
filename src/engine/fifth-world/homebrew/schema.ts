import { forOtherEditors, typedForms } from '../../kernel/json-schema';
import type { Mapping } from '../../kernel/normalize';
import { bundleShape } from './format';

/** The JSON Schema of a bundle, from the same declarations that Fifth reads one with. */
export function bundleSchema(): Mapping {
  const published = { ...forOtherEditors(bundleShape), definitions: typedForms };
  return { $schema: 'http://json-schema.org/draft-07/schema#', ...published, title: 'A Fifth bundle' };
}
