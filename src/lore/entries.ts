import type { Entity } from '../engine/kernel/entity';
import type { LoreEntry } from '../engine/kernel/lore-sheets';
import { keyOf, merged } from './passages';

/** What the saga's `lore` key says, by entity: who is the same as whom, and what else they are called. */
export class Entries {
  /** The names in `lore` that mean each entity. */
  private readonly names = new Map<string, string[]>();
  private readonly mains = new Map<string, string>();
  private readonly groups = new Map<string, string[]>();
  /** The entries whose `same-as` leads back to themselves, and is not followed. */
  readonly circular: string[] = [];

  constructor(
    readonly written: Record<string, LoreEntry>,
    keyCalled: (name: string) => string | undefined,
  ) {
    for (const [name, { 'same-as': sameAs }] of Object.entries(written)) {
      const key = keyCalled(name);
      if (!key) continue;
      this.names.set(key, [...this.namesOf(key), name]);
      const other = sameAs && keyCalled(sameAs);
      if (!other) continue;
      const [from, to] = [this.mainOf(key), this.mainOf(other)];
      if (from === to) this.circular.push(name);
      else this.join(from, to);
    }
  }

  private join(from: string, to: string): void {
    const group = [...this.groupOf(to), ...this.groupOf(from)];
    this.groups.set(to, group);
    for (const key of group) this.mains.set(key, to);
  }

  /** The key of the page that an entity is on. */
  mainOf(key: string): string {
    return this.mains.get(key) ?? key;
  }

  /** All who share a page, its own entity first. */
  groupOf(key: string): string[] {
    return this.groups.get(this.mainOf(key)) ?? [key];
  }

  namesOf(key: string): string[] {
    return this.names.get(key) ?? [];
  }

  /** All that it says about who is called what. Notes and pictures are no part of it. */
  get naming(): string {
    const entries = Object.entries(this.written);
    return JSON.stringify(entries.map(([name, entry]) => [name, entry['same-as'], entry['other-names']]));
  }

  /** The pages that an entry adds to. */
  get pages(): string[] {
    return [...new Set([...this.names.keys()].map((key) => this.mainOf(key)))];
  }

  /** Those who share a page as one, with every name that they go by. */
  asOne([main, ...others]: Entity[]): Entity | undefined {
    if (!main || (!others.length && !this.names.has(keyOf(main)))) return main;
    const all = [main, ...others];
    const aliases = all.flatMap((entity) => [
      ...(entity === main || entity.isUnnamed ? [] : [entity.name]),
      ...(entity.aliases ?? []),
      ...this.namesOf(keyOf(entity)).flatMap((name) => this.written[name]?.['other-names'] ?? []),
    ]);
    return {
      ...main,
      card: all.find(({ card }) => card)?.card,
      relations: all.reduce(merged).relations,
      aliases: [...new Set(aliases)],
      facts: [...new Set(all.flatMap(({ facts = [] }) => facts))],
    };
  }
}
