import type { BundleReport, Compared } from '../../engine/fifth-world/homebrew/comparison';
import { bullets, grid, markup, paragraph, section, type Content } from './html';
import { aboutBots, difference, figure, neverLegal, reachedBy, whatWasPlayed } from './playtest-text';

function bars(shares: number[]): Content {
  const [width, height] = [180, 28];
  const step = width / shares.length;
  const inWords = shares.map((share, index) => `game ${index + 1}: ${Math.round(share * 100)}%`);
  const columns = shares.map(
    (
      share,
      index,
    ) => markup`<g><title>By ${inWords[index]}</title><rect class="room" x="${index * step}" width="${step * 0.85}" height="${height}"/>
<rect class="with" x="${index * step}" y="${height * (1 - share)}" width="${step * 0.85}" height="${height * share}"/></g>`,
  );
  return markup`<svg class="bars" role="img" aria-label="Reached by ${inWords.join(', ')}" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" preserveAspectRatio="none">${columns}</svg>`;
}

function lines(title: string, compared: Compared): Content {
  const { byGame } = compared;
  const top = Math.max(1, Math.ceil(Math.max(...byGame.flatMap((game) => [game.with ?? 0, game.without ?? 0]))));
  const x = (game: number): number => 30 + (280 * (game - 0.5)) / byGame.length;
  const y = (value: number): number => 140 - (130 * value) / top;
  const rules = Array.from(
    { length: top + 1 },
    (_, value) =>
      markup`<path class="rule" d="M30 ${y(value)}H310"/><text class="note" x="14" y="${y(value) + 4}">${value}</text>`,
  );
  const ticks = byGame
    .filter(({ game }) => (game - 1) % Math.ceil(byGame.length / 12) === 0)
    .map(({ game }) => markup`<text class="note" text-anchor="middle" x="${x(game)}" y="156">${game}</text>`);
  const series = (['without', 'with'] as const).map((side) => {
    const points = byGame.flatMap(({ game, [side]: value }) => (value === undefined ? [] : { game, value }));
    const dots = points.map(
      ({ game, value }) =>
        markup`<circle cx="${x(game)}" cy="${y(value)}" r="3"><title>Game ${game}, ${side}: ${figure(value)}</title></circle>`,
    );
    return markup`<g class="${side}"><polyline points="${points.map(({ game, value }) => `${x(game)},${y(value)}`).join(' ')}"/>${dots}</g>`;
  });
  return markup`<figure><figcaption><b>${title}</b><br>${difference(compared)}</figcaption>
<svg role="img" aria-label="${title} by game: ${difference(compared)}" width="320" viewBox="0 0 320 174">${rules}${ticks}${series}
<text class="note" text-anchor="middle" x="170" y="171">game</text></svg></figure>`;
}

export function playtestPage(report: BundleReport): Content {
  const { sagas, stuck, milestones, crises, comparison, without, ownMoves, moves } = report;
  const fallen = milestones.map(({ title, reached, medianGame, games }) => {
    const plain = without.milestones.find((milestone) => milestone.title === title);
    const name = plain ? title : markup`<b>${title}</b>`;
    return [
      name,
      bars(reachedBy(report, games)),
      `${reached} of ${sagas}`,
      medianGame ?? '-',
      plain ? `${plain.reached} of ${sagas}` : '',
    ];
  });
  const met = crises
    .filter((crisis) => crisis.met)
    .map(({ title, met, outcomes }) => [
      title,
      met,
      Object.entries(outcomes)
        .map(([outcome, times]) => `${times} ${outcome}`)
        .join(', '),
    ]);
  return [
    markup`<p class="bots">${aboutBots}</p>`,
    paragraph(whatWasPlayed(report)),
    section('Where the bots got stuck', bullets(stuck.slice(0, 20).map(({ saga, why }) => `Saga ${saga}: ${why}`))),
    section(
      'Milestones',
      grid(['Milestone', 'Share reached, game by game', 'Sagas', 'Median game', 'Sagas without'], fallen),
    ),
    section(
      'Awareness and scars',
      paragraph(
        'For each character of the cast, as a game ends. The solid line is with the bundle, the dashed one without.',
        'note',
      ),
      markup`<div class="charts">${lines('Awareness', comparison.awareness)}${lines('Scars', comparison.scars)}</div>`,
    ),
    section('Crises', met.length > 0 && grid(['Crisis', 'Met', 'Outcomes'], met)),
    section(
      'Moves',
      paragraph(neverLegal(report)),
      ownMoves.length > 0 &&
        grid(
          ['Move', 'Played'],
          ownMoves.map((verb) => [markup`<code>${verb}</code>`, moves[verb]]),
        ),
    ),
  ];
}
