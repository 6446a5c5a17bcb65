#!/usr/bin/env node
import { isDirectorError } from '@directors/kit';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { diagnosticOf, isFileFault } from '../project/fault';
import { formatDiagnostics } from './diagnostics';
import { EXIT, plain, remark } from './terminal';

/** A command's module. It is loaded only when the command is run, and returns the exit code. */
type Loader = () => Promise<{ run(paths: readonly string[], options: never): Promise<number> }>;

function repeatable(flags: string, description: string): Option {
  return new Option(flags, `${description} (repeatable)`).argParser((value, all: string[] = []) => [...all, value]);
}

function wholeNumber(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('Expected a whole number from 1.');
  return Number(text);
}

const program = new Command('dialogue-director')
  .description('Check, play, test and translate a Yarn Spinner story.')
  .version(version)
  .configureHelp({ subcommandTerm: (subcommand) => subcommand.name() })
  .exitOverride();

function command(name: string, description: string, load: Loader): Command {
  return program
    .command(name)
    .description(description)
    .argument('[paths...]', '.yarn files, folders or a .yarnproject', ['.'])
    .addOption(repeatable('-d, --definitions <file>', "a .ysls.json with the game's functions and commands"))
    .action(async (paths: string[], options: unknown) => {
      process.exitCode = await (await load()).run(paths, options as never);
    });
}

const start = repeatable('-s, --start <node>', 'a node at which the game starts conversations');
const answer = repeatable('-a, --answer <name=value>', 'what the game says: has_item=true, check:door=false');
const host = new Option('--host <module>', 'a JavaScript file that exports functions, commands or checks');
const seed = (): Option => new Option('--seed <seed>', 'the same seed gives the same random numbers');
const out = new Option('-o, --out <file>', 'write to this file');

command('check', 'report the mistakes in a story', () => import('./commands/check'))
  .addOption(start)
  .option('--strict', 'fail on warnings too')
  .option('--json', 'print the diagnostics as JSON');

command('play', 'play the story in the terminal', () => import('./commands/play'))
  .addOption(repeatable('-s, --start <node>', 'the node to play'))
  .addOption(repeatable('--set <variable=value>', 'set a variable first: gold=5'))
  .option('-l, --language <tag>', 'play a translation')
  .addOption(answer)
  .addOption(host)
  .addOption(seed());

command('test', 'run .testplan files', () => import('./commands/test'))
  .addOption(answer)
  .addOption(host)
  .addOption(seed().default('1'));

command('explore', 'play many runs, to find failures and unreached lines', () => import('./commands/explore'))
  .addOption(start)
  .option('-r, --runs <number>', 'how many runs to play', wholeNumber, 2000)
  .option('--steps <number>', 'how many new lines and choices a run goes through', wholeNumber, 500)
  .addOption(answer)
  .addOption(host)
  .addOption(seed().default('1'))
  .option('--strict', 'fail on unreached lines too')
  .option('--json', 'print the findings as JSON');

command('compile', 'write the program as JSON', () => import('./commands/compile'))
  .addOption(out)
  .option('--translations', 'write { program, baseLocale, locales }');

command('graph', 'write the nodes as a Mermaid chart', () => import('./commands/graph')).addOption(out);

command('tag', 'add the missing #line: ids, in place', () => import('./commands/tag'));

command('strings', 'export or update a CSV file for each language', () => import('./commands/strings'))
  .addOption(repeatable('-l, --language <tag>', "a language, in place of the project's"))
  .option('-o, --out <folder>', 'keep the files in this folder, as <language>.csv');

/** Tells what went wrong, and gives the exit code. A bug of this program is thrown on, with its stack. */
function explain(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.fine : EXIT.misuse;
  if (isFileFault(error)) {
    remark(formatDiagnostics([diagnosticOf(error, process.cwd())]));
    return EXIT.faults;
  }
  if (!isDirectorError(error) && !(error instanceof Error && 'syscall' in error)) throw error;
  remark(`error: ${plain(error.message)}`);
  return EXIT.misuse;
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = explain(error);
}
