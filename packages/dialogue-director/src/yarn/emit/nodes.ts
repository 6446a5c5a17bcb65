import type { Expression, ProgramNode } from '../../program';
import type { StringEntry } from '../api';
import type { Inference } from '../check/inference';
import { isGroup } from '../check/nodes';
import { findHeader, type SourceNode } from '../syntax';
import { CodeWriter, type Draft } from './code';
import { complexity, lower } from './expression';
import { Identities } from './identity';

/** The test that stands before a member in its group's own node. */
function memberTest(node: SourceNode, ids: Identities, inference: Inference): Draft {
  const flags = ids.blockFlags(node.body, findHeader(node, 'subtitle')?.value);
  const score = node.guards.reduce((sum, guard) => sum + complexity(guard), 0);
  const test: Draft = { op: 'if', line: node.at.line, id: flags.marks[0], score };
  const conditions = node.guards.flatMap(({ when }): Expression[] => (when ? [lower(inference, when)] : []));
  if (conditions.length > 0) test.when = conditions.reduce((a, b) => ({ name: '&&', args: [a, b] }));
  return node.guards.some(({ once }) => once) ? { ...test, ...flags } : test;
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
  const common = headers.filter(({ name, value }) =>
    members.every((member) => member.headers.some((header) => header.name === name && header.value === value)),
  );
  return { name: title, title, file, line, headers: common, code };
}

/** Compiles the nodes of one title. */
export function emitTitle(
  title: string,
  sources: readonly SourceNode[],
  inference: Inference,
  strings: StringEntry[],
): ProgramNode[] {
  const ids = new Identities(title, sources);
  const grouped = isGroup(sources);
  const nodes = sources.map((source, i): ProgramNode => {
    const writer = new CodeWriter(title, ids, inference, strings);
    writer.body(source.body);
    const name = grouped ? `${title}.${findHeader(source, 'subtitle')?.value || `#${i + 1}`}` : title;
    const headers = source.headers.map(({ name, value }) => ({ name, value }));
    return { name, title, file: source.at.file, line: source.at.line, headers, code: writer.code };
  });
  return grouped
    ? [
        emitHub(
          nodes,
          sources.map((source) => memberTest(source, ids, inference)),
        ),
        ...nodes,
      ]
    : nodes;
}
