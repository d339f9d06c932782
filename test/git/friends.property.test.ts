import assert from 'node:assert/strict';
import { readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { readLogFolder } from '../../src/cli/logs';
import { hasEnded } from '../../src/document/game-ended';
import { SagaFile } from '../../src/document/saga-file';
import { chance } from '../../src/engine/kernel/chance';
import { chronicleOf } from '../../src/book/page';
import { logsOf } from '../../src/logs/folder';
import { proseOf, readLog } from '../../src/logs/log-format';
import { keeping, keepingBoth, played } from '../branches';
import { whaleRoad } from '../play';
import { Repository } from './repository';

const seeds = Number(process.env.FIFTH_RUNS ?? 1);
const firstSeed = Number(process.env.FIFTH_SEED ?? 1);
const rounds = 10;

const wordsIn = (text): string[] => text.match(/\bword\d+x\b/g) ?? [];
const isSound = (text) => !SagaFile.read(text).placedProblems.some(({ severity }) => severity === 'error');

/** Two friends' luck, and every word that they have written. No word is written twice. */
class Story {
  readonly said = new Set<string>();
  readonly prose = new Set<string>();
  private count = 0;

  constructor(private readonly luck) {}

  oneIn = (sides) => this.luck.roll(sides) === 1;
  pick = (items) => items[this.luck.roll(items.length) - 1];
  number = () => ++this.count;

  word(kind: Set<string>) {
    const word = `word${this.number()}x`;
    kind.add(word);
    return word;
  }
}

class Friend {
  constructor(
    readonly repository: Repository,
    private readonly story: Story,
  ) {}

  get name() {
    const names = readdirSync(this.repository.folder).filter((name) => name.endsWith('.fifth.yaml'));
    assert.equal(names.length, 1);
    return names[0];
  }

  get saga() {
    return this.repository.read(this.name);
  }

  get logFolder() {
    return readLogFolder(join(this.repository.folder, this.name));
  }

  get logs() {
    const names = readdirSync(this.repository.folder, { recursive: true, encoding: 'utf8' });
    return names.filter((name) => name.endsWith('.md')).sort();
  }

  refresh() {
    const folder = this.logFolder;
    const here = new Repository(folder.path);
    for (const { name, refreshed } of logsOf(SagaFile.read(this.saga), folder)) here.write(name, refreshed());
  }

  play() {
    const { story } = this;
    const file = SagaFile.read(this.saga);
    const [lead] = file.position.table.characters.keys();
    const say = () => `say: They speak of ${story.word(story.said)}.`;
    const title = story.oneIn(2) ? "''" : `Tale ${story.number()}`;
    const opening = [`{game: ${title}, rounds: 3, cast: [${lead}]}`, 'draw: 8C', '{need: hearts, text: A need.}'];
    const encounter = () => [`encounter: ${lead}`, say(), 'close', 'stay'];
    const moves = hasEnded(file) ? [...opening, `{begin: ${lead}, at: home}`, ...encounter()] : encounter();
    const isLeftOpen = hasEnded(file) && story.oneIn(4);
    const occasion = { today: '2026-04-01', entropy: `${story.number()}` };
    this.repository.write(
      this.name,
      played(this.saga, [...moves, ...(isLeftOpen ? [] : ['adjourn', say(), 'end'])], occasion),
    );
  }

  write() {
    const { story, repository } = this;
    this.refresh();
    const name = story.pick(this.logs.slice(-2));
    const text = repository.read(name);
    const { start, text: prose } = story.pick(proseOf(readLog(text)).slice(1));
    const at = start + prose.trimEnd().length;
    repository.write(name, `${text.slice(0, at)}\n\nA note on ${story.word(story.prose)}.${text.slice(at)}`);
  }

  reword() {
    const { story, repository } = this;
    const [old] = [...story.prose].filter((word) => this.logs.some((name) => repository.read(name).includes(word)));
    if (!old) return this.write();
    const more = `${old} and ${story.word(story.prose)}`;
    for (const name of this.logs) repository.write(name, repository.read(name).replace(old, more));
  }

  renameCharacter() {
    const name = this.story.pick([...SagaFile.read(this.saga).position.table.characters.keys()]);
    this.repository.write(this.name, this.saga.replace(new RegExp(`\\b${name}\\b`, 'g'), `Kin${this.story.number()}`));
  }

  renameGame() {
    const line = this.story.pick(this.saga.match(/^ {2}[- ] title: .*\n/gm));
    this.repository.write(this.name, this.saga.replace(line, line.replace(/: .*/, `: Tale ${this.story.number()}`)));
  }

  renameFile() {
    const { folder } = this.repository;
    renameSync(join(folder, this.name), join(folder, `saga-${this.story.number()}.fifth.yaml`));
  }

  /** Merges, settles each conflict as a storyteller would, and tells whether there was none. */
  merge({ repository: other }: Friend) {
    const { repository, story } = this;
    repository.git('fetch', '--quiet', other.folder, 'main');
    const { status, output } = repository.attempt('merge', 'FETCH_HEAD');
    if (status === 0) return true;
    const conflicted = repository.git('diff', '--name-only', '--diff-filter=U', '-z').split('\0').filter(Boolean);
    assert.ok(conflicted.length, output);
    for (const name of conflicted) {
      const text = repository.read(name);
      assert.match(text, /^<{7} ours: \w.+/m, `${name} does not say why:\n${output}`);
      const choices = name.endsWith('.md')
        ? [keepingBoth(text)]
        : [keepingBoth(text), keeping('ours', text), repository.git('show', `:2:${name}`)].filter(isSound);
      // Only words that stood in the conflict, for all to see, may be given up.
      for (const word of wordsIn(text)) if (!choices[0].includes(word)) story.said.delete(word);
      repository.write(name, choices[0]);
    }
    repository.commit('Merge');
    return false;
  }
}

describe('two friends who play, write, rename and merge through git', () => {
  for (let seed = firstSeed; seed < firstSeed + seeds; seed++) {
    it(`lose no word (seed ${seed})`, () => {
      const story = new Story(chance(`friends ${seed}`));
      const ann = new Friend(Repository.holding({ 'saga.fifth.yaml': whaleRoad }), story);
      ann.refresh();
      ann.repository.setUp();
      const bo = new Friend(ann.repository.clone().setUp(), story);
      const deeds = ['play', 'play', 'write', 'write', 'write', 'reword', 'renameCharacter', 'renameGame'];
      let clean = 0;

      for (let round = 0; round < rounds; round++) {
        for (const friend of [ann, bo]) {
          for (const deed of [story.pick(deeds), story.pick(deeds)]) friend[deed]();
          if (friend === ann && round % 4 === 1) friend.renameFile();
          if (!story.oneIn(4)) friend.refresh();
          friend.repository.commit(`Round ${round}`);
        }
        const [one, other] = story.oneIn(2) ? [ann, bo] : [bo, ann];
        if (one.merge(other)) clean++;
        assert.ok(isSound(one.saga), `The saga is not sound after round ${round}`);
        if (!story.oneIn(5)) other.merge(one);
      }
      ann.merge(bo);
      ann.refresh();

      const logs = ann.logs.map((name) => readLog(ann.repository.read(name)));
      const missing = (words, text) => [...words].filter((word) => !text.includes(word));
      const parts = logs.flatMap((log) => log.parts);
      assert.deepEqual(missing(story.said, ann.saga), []);
      assert.deepEqual(missing(story.said, parts.map(({ body }) => body).join()), []);
      assert.deepEqual(missing(story.prose, parts.map(({ prose }) => prose).join()), []);
      assert.deepEqual(
        missing([...story.said, ...story.prose], chronicleOf(SagaFile.read(ann.saga), ann.logFolder)),
        [],
      );
      assert.deepEqual(
        parts.filter(({ isEdited }) => isEdited),
        [],
      );
      const { status, output } = ann.repository.fifth('check', '.');
      assert.equal(status, 0, output);
      assert.ok(clean > 1 && story.said.size > 1 && story.prose.size > 5, `${clean} merges were clean`);
    });
  }
});
