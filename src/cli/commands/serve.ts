import { InvalidArgumentError, type Command } from 'commander';
import { renderANSI } from 'uqr';
import { Invitation } from '../../room/invitation';
import { everyNetwork, loopback } from '../../server/addresses';
import { builtAssets } from '../../server/assets';
import { invitationFilesOf } from '../../server/invitation-files';
import { listen, usualPort } from '../../server/listen';
import { Failure } from '../exit';
import { readText } from '../files';
import { print, printError } from '../output';
import { servedRoom } from '../served-room';
import { replayed } from '../sagas';

interface Options {
  host?: string;
  port?: number;
  lan?: boolean;
  json?: boolean;
}

function portNumber(typed: string): number {
  if (/^\d{1,5}$/.test(typed) && Number(typed) < 2 ** 16) return Number(typed);
  throw new InvalidArgumentError('Give a number from 0 to 65535.');
}

const whyNotListening: Record<string, string> = {
  EADDRINUSE: 'another program has that port. Choose another with --port',
  EACCES: 'that port needs more rights. Choose one above 1023 with --port',
  EADDRNOTAVAIL: 'this computer does not have that address',
  ENOTFOUND: 'there is no such address',
};

function printLinks(invitation: Invitation, { host, lan, json }: Options): void {
  const [own] = invitation.view?.links.filter(({ address }) => address !== invitation.view?.publicAddress) ?? [];
  const links = {
    host: invitation.linkTo('host', own?.address),
    join: invitation.linkTo('join', own?.address),
    watch: invitation.linkTo('watch', own?.address),
  };
  if (json) return console.log(JSON.stringify(links));
  if (process.stdout.isTTY && (host || lan)) console.log(renderANSI(links.join, { border: 2 }));
  print([
    `Players join at:     ${links.join}`,
    `A screen watches at: ${links.watch}`,
    `Your own table:      ${links.host}`,
    '',
    'Whoever has the last link can do everything, so keep it to yourself.',
    host || lan
      ? 'This is plain http: others on the same network could read along.'
      : 'Only this computer can open these. For phones on your network, add --lan.',
    'Ctrl+C stops. The same links work when you start again.',
  ]);
}

async function serve(path: string, options: Options): Promise<void> {
  readText(path);
  const room = servedRoom(path);
  replayed(await room.store.read());
  const host = options.host ?? (options.lan ? everyNetwork : loopback);
  const portsAfter = (last: number | undefined): number[] =>
    options.port ? [options.port] : [last ?? options.port ?? usualPort, 0];
  const invitation = await Invitation.open(room, {
    files: invitationFilesOf(path),
    hasHostLink: true,
    listen: async (entrance, last) => {
      const listening = await listen(entrance, { host, ports: portsAfter(last), assets: builtAssets() }).catch(
        ({ code = '', message }: NodeJS.ErrnoException) => {
          throw new Failure(`fifth: cannot listen at ${host}: ${whyNotListening[code] ?? message}.`);
        },
      );
      if (last && !options.port && listening.port !== last)
        printError(`fifth: port ${last} is taken, so the links have changed. Hand out the new ones.`);
      return listening;
    },
  });
  printLinks(invitation, options);
}

export function serveCommand(program: Command): void {
  program
    .command('serve')
    .description('open the table to phones and browsers, until it is stopped')
    .argument('<file>', 'a saga')
    .option('--lan', 'let in whoever has a link on the local network (default: this computer only)')
    .option('--host <address>', 'listen at this address')
    .option(
      '--port <number>',
      `listen on this port; 0 picks a free one (default: the last one, or ${usualPort})`,
      portNumber,
    )
    .option('--json', 'print the three links as one line of JSON')
    .action(serve);
}
