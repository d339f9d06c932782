import { Fragment, type JSX } from 'preact';
import type { Guide } from '../views/guide';
import { CallCoach } from './coach';
import { useTable } from './table-context';

export function GuideSections({ sections, hasCoach }: Guide): JSX.Element {
  return (
    <>
      {hasCoach && <CallCoach />}
      {sections.map(({ title, entries }) => (
        <Fragment key={title}>
          <h2>{title}</h2>
          <dl class="tiles">
            {entries.map(([name, meaning]) => (
              <div key={name} class="tile">
                <dt>{name}</dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
        </Fragment>
      ))}
    </>
  );
}

export function RulesOfMoves(): JSX.Element {
  const { help, credit } = useTable().play;
  const sections = [...new Set(help.map(({ group }) => group))].map((group) => ({
    title: `Moves: ${group}`,
    entries: help
      .filter((move) => move.group === group)
      .map(({ title, rule, page }): [string, string] => [title, page ? `${rule} (p. ${page})` : rule]),
  }));
  return (
    <>
      <GuideSections kind="guide" sections={sections} />
      <p class="hint">{credit}</p>
    </>
  );
}
