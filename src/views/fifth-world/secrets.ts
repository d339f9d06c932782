import { secretId, secretsOn } from '../../engine/fifth-world/homebrew/secrets';
import type { Table } from '../../engine/kernel/table';
import { playerOf } from '../../engine/kernel/who';

/** What everyone may know of a secret. */
export interface SecretView {
  id: string;
  keeper: string;
  title: string;
}

export function secretViews(table: Table, bundle: string): SecretView[] {
  return secretsOn(table)
    .filter((secret) => secret.bundle === bundle)
    .map((secret) => ({ id: secretId(secret), keeper: secret.keeper, title: secret.title }));
}

/** The words of the secrets that one player keeps, or of them all, by id. */
export function secretWords(table: Table, player?: string): Record<string, string> {
  const own = secretsOn(table).filter(({ keeper }) => player === undefined || playerOf(table, keeper) === player);
  return Object.fromEntries(own.map((secret) => [secretId(secret), secret.words.trim() || 'It is not written down.']));
}
