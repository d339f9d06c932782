import type { BundleFile } from '../../homebrew/format';

/** One crisis with all that belongs to it, as it would stand in a bundle's file. */
export type Chapter = Pick<BundleFile, 'crises' | 'tracks' | 'tables' | 'moves' | 'reactions'>;
