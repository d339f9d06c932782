import type { BundleReport, Compared } from '../../engine/fifth-world/homebrew/comparison';
import { faultsIn } from '../../engine/kernel/playtest';
import { bullets, grid, paragraph, section, type Content } from './html';
import { formula } from './phrases';
import { aboutBots, difference, figure, neverLegal, reachedBy, whatWasPlayed } from './playtest-text';

function barChart(shares: number[]): Content {
  const [width, height] = [180, 28];
  const step = width / shares.length;
  const inWords = shares.map((share, index) => `game ${index + 1}: ${Math.round(share * 100)}%`);
  const columns = shares.map((share, index) => (
    <g>
      <title>By {inWords[index]}</title>
      <rect class="room" x={index * step} width={step * 0.85} height={height} />
      <rect class="with" x={index * step} y={height * (1 - share)} width={step * 0.85} height={height * share} />
    </g>
  ));
  const size = { width, height, viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: 'none' };
  return (
    <svg class="bars" role="img" aria-label={`Reached by ${inWords.join(', ')}`} {...size}>
      {columns}
    </svg>
  );
}

function lineChart(title: string, compared: Compared): Content {
  const { byGame } = compared;
  const top = Math.max(1, Math.ceil(Math.max(...byGame.flatMap((game) => [game.with ?? 0, game.without ?? 0]))));
  const x = (game: number): number => 30 + (280 * (game - 0.5)) / byGame.length;
  const y = (value: number): number => 140 - (130 * value) / top;
  const axisLabel = (text: Content, x: number, y: number, anchor?: 'middle'): Content => (
    <text class="note" text-anchor={anchor} x={x} y={y}>
      {text}
    </text>
  );
  const gridLines = Array.from({ length: top + 1 }, (_, value) => [
    <path class="rule" d={`M30 ${y(value)}H310`} />,
    axisLabel(value, 14, y(value) + 4),
  ]);
  const ticks = byGame
    .filter(({ game }) => (game - 1) % Math.ceil(byGame.length / 12) === 0)
    .map(({ game }) => axisLabel(game, x(game), 156, 'middle'));
  const series = (['without', 'with'] as const).map((side) => {
    const points = byGame.flatMap(({ game, [side]: value }) => (value === undefined ? [] : { game, value }));
    return (
      <g class={side}>
        <polyline points={points.map(({ game, value }) => `${x(game)},${y(value)}`).join(' ')} />
        {points.map(({ game, value }) => (
          <circle cx={x(game)} cy={y(value)} r={3}>
            <title>{`Game ${game}, ${side}: ${figure(value)}`}</title>
          </circle>
        ))}
      </g>
    );
  });
  return (
    <figure>
      <figcaption>
        <b>{title}</b>
        <br />
        {difference(compared)}
      </figcaption>
      <svg role="img" aria-label={`${title} by game: ${difference(compared)}`} width={320} viewBox="0 0 320 174">
        {[gridLines, ticks, series, axisLabel('game', 170, 171, 'middle')]}
      </svg>
    </figure>
  );
}

export function playtestPage(report: BundleReport): Content {
  const { sagas, milestones, crises, comparison, without, ownMoves, moves } = report;
  const milestoneRows = milestones.map(({ title, reached, medianGame, games }) => {
    const plain = without.milestones.find((milestone) => milestone.title === title);
    const sagasWithout = plain ? `${plain.reached} of ${sagas}` : '';
    const chart = barChart(reachedBy(report, games));
    return [plain ? title : <b>{title}</b>, chart, `${reached} of ${sagas}`, medianGame ?? '-', sagasWithout];
  });
  const crisisRows = crises
    .filter(({ met }) => met)
    .map(({ title, met, outcomes }) => {
      const counts = Object.entries(outcomes).map(([outcome, times]) => `${times} ${outcome}`);
      return [title, met, counts.join(', ')];
    });
  const moveRows = ownMoves.map((verb) => [formula(verb), moves[verb]]);
  return [
    paragraph(aboutBots, 'bots'),
    paragraph(whatWasPlayed(report)),
    section('Where play went wrong', bullets(faultsIn(report).slice(0, 20))),
    section(
      'Milestones',
      grid(['Milestone', 'Share reached, game by game', 'Sagas', 'Median game', 'Sagas without'], milestoneRows),
    ),
    section(
      'Awareness and scars',
      paragraph(
        'For each character of the cast, as a game ends. The solid line is with the bundle, the dashed one without.',
        'note',
      ),
      <div class="charts">
        {lineChart('Awareness', comparison.awareness)}
        {lineChart('Scars', comparison.scars)}
      </div>,
    ),
    section('Crises', crisisRows.length > 0 && grid(['Crisis', 'Met', 'Outcomes'], crisisRows)),
    section('Moves', paragraph(neverLegal(report)), moveRows.length > 0 && grid(['Move', 'Played'], moveRows)),
  ];
}
