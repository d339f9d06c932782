import assert from 'node:assert/strict';
import { played, upTo } from '../branches';
import { Repository } from './repository';

const [saga, log] = ['a.fifth.yaml', 'logs/a/01-the-lean-spring.md'];
const base = upTo('- encounter: Narluga');

function refuses(repository, why, ...commands) {
  for (const command of commands) {
    const { status, output } = repository.fifth(...command.split(' '));
    assert.equal(status, 1, `${command}: ${output}`);
    assert.match(output, why);
  }
  assert.equal(repository.has('a.html'), false);
}

describe('a conflicted file', () => {
  it('is not checked, told or played on while git has the saga as unmerged, markers or none', () => {
    const repository = Repository.holding({ [saga]: base });
    repository.fork({ [saga]: played(base, ['say: Rain.']) }, { [saga]: played(base, ['say: Sun.']) });
    repository.attempt('merge', 'theirs');
    repository.write(saga, base);
    const commands = ['check .', 'check-staged', `log ${saga}`, `chronicle ${saga}`, `play ${saga} pass`];
    refuses(repository, /a\.fifth\.yaml:1:1: error: Git has this file as a merge conflict/, ...commands);
    repository.git('add', saga);
    assert.equal(repository.fifth('check', '.').status, 0);
  });

  it('is not exported or committed while a log is unmerged or has markers', () => {
    const repository = Repository.holding({ [saga]: base });
    repository.fifth('log', saga);
    repository.commit('Log');
    const text = repository.read(log);
    repository.fork({ [log]: `${text}\nOne telling.\n` }, { [log]: `${text}\nAnother.\n` });
    repository.attempt('merge', 'theirs');
    const marked = repository.read(log);
    repository.write(log, text);
    refuses(repository, /spring\.md:1:1: error: Git has/, 'check .', `log ${saga}`, `chronicle ${saga}`);
    repository.write(log, marked);
    repository.git('add', log);
    refuses(
      repository,
      /spring\.md:\d+:1: error: This log holds a merge conflict/,
      'check-staged',
      `chronicle ${saga}`,
    );
  });
});
