/* The language service: a file and an offset go in, and plain values come out. Offsets count from the file's top. */
export { completionsAt, type Completion } from './completion';
export { fixesAt, type QuickFix } from './fixes';
export { hintsIn, type Hint } from './inlay-hints';
export { hoverAt, type Hover } from './hover';
export { namedAt, referencesTo, type Mention, type Named } from './references';
export { flattened, outlineOf, sectionsOf, type Section } from './outline';
export { renameableAt, renameEdits } from './rename';
export { Ids, type IdUse } from './bundles/ids';
export { bundleCompletionsAt, bundleFixesAt, bundleHoverAt, bundleOutlineOf } from './bundles/reading';
export { bundlePathsIn, homebrewIn, idRenameEdits, usesFromOutside } from './bundles/renaming';
export { plainTextOf, withBareValues } from './completion/whole-words';
