import { named, type Entity } from '../kernel/entity';
import type { PartyTable } from './table';

/** A scene's setting may go on to say what is happening there, so a place is known by its first clause. */
export function settingEntities({ phase, setting }: PartyTable): Entity[] {
  const [name = ''] = setting.trim().split(/[.,;:!?](?:\s|$)|\n/);
  return phase === 'scene' && name ? [named('place', name)] : [];
}
