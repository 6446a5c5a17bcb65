import { LIMITS } from '../../limits';
import type { Expression, Header, ProgramNode } from '../../program';
import type { StringEntry } from '../api';
import type { Inference } from '../check/inference';
import { isGroup } from '../check/nodes';
import { findHeader, type SourceNode } from '../syntax';
import { CodeWriter, type Draft } from './code';
import { complexity, lower } from './expression';
import { Identities } from './identity';
import { OnceClues } from './once';

/** The test that stands before a member in its group's own node. */
function memberTest(node: SourceNode, clues: OnceClues, inference: Inference): Draft {
  const once = clues.of(node);
  const score = node.guards.reduce((sum, guard) => sum + complexity(guard), 0);
  const test: Draft = { op: 'if', line: node.at.line, id: once[0], score };
  // More than the limit have been reported, and would nest too deeply to be walked.
  const conditions = node.guards
    .slice(0, LIMITS.nesting)
    .flatMap(({ when }): Expression[] => (when ? [lower(inference, when)] : []));
  if (conditions.length > 0) test.when = conditions.reduce((a, b) => ({ name: '&&', args: [a, b] }));
  return node.guards.some((guard) => guard.once) ? { ...test, once } : test;
}

/** The node that bears a group's title, and picks one of its members. */
function emitHub(members: readonly ProgramNode[], tests: readonly Draft[]): ProgramNode {
  const { title, file, line, headers } = members[0] as ProgramNode;
  const code: Draft[] = [{ op: 'group', line, to: 1 + members.length * 2 }];
  members.forEach((member, i) => {
    code.push(
      { ...(tests[i] as Draft), to: code.length + 2 },
      { op: 'member', line: member.line, args: [member.name] },
    );
  });
  const key = ({ name, value }: Header): string => `${name}:${value}`;
  const common = members.reduce((shared, member) => {
    const own = new Set(member.headers.map(key));
    return shared.filter((header) => own.has(key(header)));
  }, headers);
  return { name: title, title, file, line, headers: common, code };
}

/** Compiles the nodes of one title. */
export function emitTitle(
  title: string,
  sources: readonly SourceNode[],
  inference: Inference,
  strings: StringEntry[],
): ProgramNode[] {
  const ids = new Identities(title);
  const clues = new OnceClues(title, sources);
  const grouped = isGroup(sources);
  const nodes = sources.map((source, i): ProgramNode => {
    const writer = new CodeWriter(ids, clues, inference, strings);
    writer.body(source.body);
    const name = grouped ? `${title}.${findHeader(source, 'subtitle')?.value || `#${i + 1}`}` : title;
    const headers = source.headers.map(({ name, value }) => ({ name, value }));
    return { name, title, file: source.at.file, line: source.at.line, headers, code: writer.code };
  });
  if (!grouped) return nodes;
  const tests = sources.map((source) => memberTest(source, clues, inference));
  return [emitHub(nodes, tests), ...nodes];
}
