import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Appearance } from '../../views/lore/appearances';
import type { LoreIndex, LorePage } from '../../views/lore/pages';
import { PlayingCard } from '../cards';
import { isTouchScreen } from '../keys';
import { useTable } from '../table-context';
import { OwnAdditions } from './additions';
import { Linked, LoreLink } from './links';
import { Wording } from './wording';
import './lore.css';
import { Threads } from './threads';

function Appearances({ appearances }: { appearances: Appearance[] }): JSX.Element {
  const { look } = useTable();
  return (
    <ol class="appearances">
      {appearances.map(({ when, title, setting, passages }, index) => {
        const { moment, log } = passages.at(-1) ?? {};
        return (
          <li key={index}>
            <h3>
              {moment ? (
                <button
                  class="link"
                  title="See the table as it was then"
                  onClick={() => look({ page: 'table', moment })}
                >
                  {when}
                </button>
              ) : (
                when
              )}{' '}
              {title && (
                <>
                  <q dir="auto">{title}</q>{' '}
                </>
              )}
              <small>{log ? `${log.name}, line ${log.line}` : setting}</small>
            </h3>
            {passages.map(({ told, words }, at) => (
              <div key={at}>
                {told && (
                  <p class="hint">
                    <Linked text={told} />
                  </p>
                )}
                {words && (
                  <p class="quote">
                    <Linked text={words} />
                  </p>
                )}
              </div>
            ))}
          </li>
        );
      })}
    </ol>
  );
}

export function Index({ search, groups, threads, moreThreads, found, moreFound }: LoreIndex): JSX.Element {
  const { look } = useTable();
  const [typed, setTyped] = useState(search);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (isTouchScreen() || field.current?.focus()), []);
  const find = (words: string): void => {
    setTyped(words);
    look({ page: 'lore', search: words });
  };
  return (
    <>
      <input
        ref={field}
        id="search"
        type="search"
        aria-label="Search the saga and its logs"
        placeholder="Search the saga and its logs"
        value={typed}
        onInput={({ currentTarget }) => find(currentTarget.value)}
      />
      {(!search || threads.length > 0) && <Threads threads={threads} more={moreThreads} />}
      <div class="tiles">
        {groups.map(({ title, links, more }) => (
          <section key={title} class="tile" aria-label={title}>
            <h2>{title}</h2>
            <ul class={title.endsWith('threads') ? 'lore-list' : 'lore-names'}>
              {links.map((link) => (
                <li key={link.key}>
                  <LoreLink to={link} />
                </li>
              ))}
            </ul>
            {more > 0 && <p class="hint">And {more} more. Search to find them.</p>}
          </section>
        ))}
      </div>
      <Appearances appearances={found} />
      <p class="hint" role="status">
        {moreFound > 0 && `And ${moreFound} more. Add a word to narrow them.`}
        {!groups.length &&
          !threads.length &&
          !found.length &&
          (search ? 'Nothing matches.' : 'Whoever and whatever you meet in play will be here.')}
      </p>
    </>
  );
}

export function Page({
  subject,
  sort,
  card,
  wording,
  aliases,
  facts,
  relations,
  additions,
  appearances,
  earlier,
  later,
}: LorePage): JSX.Element {
  const { look } = useTable();
  const skipTo = (skip: number): void => look({ page: 'lore', subject: subject.key, skip });
  return (
    <article class="lore-page" aria-label={subject.name}>
      <aside class="tile" aria-label="What is known">
        <button class="link" onClick={() => look({ page: 'lore' })}>
          All the lore
        </button>
        <header>
          {card && <PlayingCard card={card} />}
          <div>
            <h2>{subject.name}</h2>
            <p class="hint sort">{[sort, ...aliases].join(' · ')}</p>
          </div>
        </header>
        {wording && <Wording of={subject.key} {...wording} />}
        {facts.map((fact, index) => (
          <p key={index}>{fact}</p>
        ))}
        {relations.length > 0 && (
          <dl>
            {relations.map(({ as, name, key }, index) => (
              <div key={index}>
                <dt>{as}</dt>
                <dd>{key ? <LoreLink to={{ key, name }} /> : name}</dd>
              </div>
            ))}
          </dl>
        )}
        <OwnAdditions key={subject.key} {...additions} name={subject.name} />
      </aside>
      <div>
        {earlier > 0 && <button onClick={() => skipTo(later + appearances.length)}>Earlier scenes ({earlier})</button>}
        <Appearances appearances={appearances} />
        {!appearances.length && <p class="hint">The story has not come to this yet.</p>}
        {later > 0 && (
          <button onClick={() => skipTo(Math.max(0, later - appearances.length))}>Later scenes ({later})</button>
        )}
      </div>
    </article>
  );
}
