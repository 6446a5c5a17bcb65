import { createDialogueDirector, type DialogueDirector, type DialogueOptions } from '@directors/dialogue-director';
import { type CompileOptions, compileYarn } from '@directors/dialogue-director/yarn';
import { expect } from 'vitest';

export const node = (title: string, body: string, headers = '') => `title: ${title}\n${headers}\n---\n${body}\n===\n`;

/** A bare body stands for a node called Start. */
export const compile = (source: string, options?: CompileOptions) =>
  compileYarn(
    [{ name: 'story.yarn', source: source.includes('title') ? source : `title: Start\n---\n${source}\n===` }],
    options,
  );

export const errorsIn = (source: string, options?: CompileOptions) =>
  compile(source, options)
    .diagnostics.filter(({ severity }) => severity === 'error')
    .map(({ code }) => code);

export function programOf(source: string) {
  const { program, diagnostics } = compile(source);
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return program;
}

export const viaJson = <T>(value: T): T => JSON.parse(JSON.stringify(value));

export function direct(source: string, options: Partial<DialogueOptions> = {}) {
  const errors: unknown[] = [];
  const failures: { reason: string; message: string }[] = [];
  const dialogue = createDialogueDirector({
    program: programOf(source),
    onError: (error) => errors.push(error),
    ...options,
  });
  dialogue.on('failed', (failure) => failures.push(failure));
  return { dialogue, errors, failures };
}

export function begin(source: string, options: Partial<DialogueOptions> = {}) {
  const made = direct(source, options);
  const id = made.dialogue.start({ node: 'Start', player: 'p1' }).sessionId!;
  return { ...made, id, view: () => made.dialogue.getView(id)! };
}

/** Plays on until the end, or until the picks run out. A set of choices reads `a|(unavailable)|c`. */
export function playOn(dialogue: DialogueDirector, id: string, picks: number[] = []) {
  const transcript: string[] = [];
  for (let view = dialogue.getView(id); view && view.state !== 'waiting'; view = dialogue.getView(id)) {
    if (view.state === 'line') {
      const { speaker, text } = view.line!;
      transcript.push(speaker === undefined ? text : `${speaker}> ${text}`);
      dialogue.advance(id);
      continue;
    }
    transcript.push(view.choices.map(({ text, available }) => (available ? text : `(${text})`)).join('|'));
    const pick = picks.shift();
    if (pick === undefined) break;
    expect(dialogue.selectChoice(id, view.choices[pick]!.id)).toEqual({ ok: true });
  }
  return transcript;
}

export const run = (dialogue: DialogueDirector, picks: number[] = [], player = 'p1', title = 'Start') =>
  playOn(dialogue, dialogue.start({ node: title, player }).sessionId!, picks);

export function play(source: string, picks: number[] = [], options: Partial<DialogueOptions> = {}) {
  const { dialogue, failures } = direct(source, options);
  const transcript = run(dialogue, picks);
  expect(failures).toEqual([]);
  return transcript;
}

export const coded = (code: string) => expect.objectContaining({ code });

/** A story that uses most of the language, for the property tests and the save fixture. */
export const TAVERN = `title: Start
---
<<enum Mood>>
  <<case Calm>>
  <<case Cross>>
<<endenum>>
<<declare $mood = Mood.Calm>>
<<declare $gold = 3>>
<<declare $rich = $gold > 6>>
<<once>>
  Host: Welcome, [b]stranger[/b]. #line:welcome
  <<pour ale 1>>
<<else>>
  Host: You again, with {$gold} [plural value={$gold} one="coin" other="coins"/].
<<endonce>>
=> Host: Rain today.
=> Host: Lucky number {dice(20)}.
=> Host: You look well off. <<if $rich>>
-> Gamble for {dice(6)} <<if dice(4) > 1>>
    <<set $gold += random_range(-1, 3)>>
    <<detour Table>>
    ...
-> Complain <<once>> #line:complain
    <<set $mood to .Cross>>
    <<wait 1.5>>
    ...
-> Wrestle #check:arm
    Host: {check_passed("arm")}
-> Listen
    <<detour Rumour>>
    ...
<<jump Start>>
===
title: Table
---
<<pour "small beer" {$gold}>>
Dealer: Visit {visited_count("Table")}. #line:dealer
<<detour Rumour>>
...
===
title: Rumour
when: once
---
A ship is lost.
===
title: Rumour
when: $mood == .Cross
---
Nobody talks to you.
-> Shrug
-> Glare
    <<return>>
===
`;
