import { copyJson, directorError, OK, type Result, refuse } from '@directors/kit';
import { assertId, assertOptionalId, invalidArgument, lookUp } from '../arguments';
import { binary, type Expression, literal } from '../dice/expression';
import { Enquiries } from '../enquiries';
import { type Owner, ownerOf } from '../ledger';
import { define, type ProbabilityOptions } from '../options';
import type { Core } from '../state';
import { type Contest, chanceOf, play } from './contest';
import { type Check, type CheckDefinition, type Criticals, checkSchema, type ModifierPort } from './definition';
import { type CheckRecord, recordAttempt, retryRefusal } from './record';
import type { CheckPreview, CheckRefusalReason, CheckRequest, CheckResult, CheckTarget, Contestant } from './request';
import { type CheckDice, checkDiceOf, type Side, sideOf } from './side';

/** An attempt as it would be made now. */
interface Attempt {
  readonly owner: Owner;
  readonly contest: Contest;
  readonly refusal: CheckRefusalReason | undefined;
}

/** The checks of one director. */
export class Checks {
  readonly defined: ReadonlyMap<string, Check>;
  private readonly port: ModifierPort | undefined;
  private readonly enquiries = new Enquiries();
  /** Odds are remembered by the identity of an expression, so each is taken apart only once. */
  private readonly dice = new WeakMap<Expression, CheckDice>();

  constructor(
    private readonly core: Core,
    options: ProbabilityOptions,
  ) {
    this.port = options.modifiers;
    this.defined = define('checks', options.checks, checkSchema, (check, id, path) => this.compile(check, id, path));
  }

  preview(id: string, request: CheckRequest): CheckPreview {
    const { contest, refusal } = this.prepare(id, request);
    const { side, subject, against } = contest;
    return {
      ...side.shown,
      ...(subject !== undefined && { subject }),
      ...(typeof against === 'number' ? { difficulty: against } : { opponent: against.shown }),
      chance: refusal === 'port-failed' || refusal === 'busy' ? 0 : chanceOf(contest, this.core.calculator),
      available: refusal === undefined,
      ...(refusal && { reason: refusal }),
    };
  }

  resolve(id: string, request: CheckRequest): CheckResult {
    const { hub, log, calculator } = this.core;
    hub.assertLive();
    const { owner, contest, refusal } = this.prepare(id, request);
    if (refusal) return refuse(refusal);
    const { streams, records } = this.core.state;
    const { natural, offset } = contest.side;
    const result = play(contest, chanceOf(contest, calculator), streams.of('check', owner).generator);
    records.set(owner, recordAttempt(records.get(owner), result, offset));
    log.add({ type: 'check', result, expression: binary('+', natural, literal(offset)) });
    hub.commit('checkResolved', result);
    return { ok: true, ...result };
  }

  record(id: string, target: CheckTarget): CheckRecord | undefined {
    return this.core.state.records.get(this.ownerFor(id, target));
  }

  reopen(id: string, target: CheckTarget): Result<unknown, 'not-attempted'> {
    const { hub, state } = this.core;
    hub.assertLive();
    const owner = this.ownerFor(id, target);
    if (!state.records.delete(owner)) return refuse('not-attempted');
    const { actor, subject } = target;
    hub.commit('checkReopened', Object.freeze({ check: id, actor, ...(subject !== undefined && { subject }) }));
    return OK;
  }

  private compile(definition: CheckDefinition, id: string, path: string): Check {
    const { dice, criticals, skill, label = skill ?? id, retry = 'always' } = definition;
    this.core.notations.validate(dice, `${path}.dice`);
    if (typeof criticals === 'object' && (criticals.failure ?? -Infinity) >= (criticals.success ?? Infinity)) {
      throw directorError('invalid-definition', `${path}.criticals: expected "failure" to be below "success".`);
    }
    return copyJson({ id, ...definition, label, retry }, path);
  }

  private ownerFor(id: string, target: CheckTarget): Owner {
    lookUp(this.defined, 'check', id);
    assertId(target?.actor, 'request.actor');
    assertOptionalId(target.subject, 'request.subject');
    return ownerOf(id, target.actor, target.subject);
  }

  /** Asks the port before it reads any state, so that whatever the port did is taken into account. */
  private prepare(id: string, request: CheckRequest): Attempt {
    const owner = this.ownerFor(id, request);
    const check = lookUp(this.defined, 'check', id);
    const { subject, against: opponent } = request;
    let unanswered: 'busy' | 'port-failed' | undefined = this.enquiries.has(owner) ? 'busy' : undefined;
    const gatherSide = (used: Check, contestant: Contestant): Side => {
      let fromPort: unknown;
      try {
        if (!unanswered) fromPort = this.enquiries.about(owner, () => this.port?.(used, contestant.actor, subject));
      } catch (error) {
        unanswered = 'port-failed';
        this.core.hub.report(error);
      }
      return sideOf(used, this.diceOf(used, contestant), contestant, fromPort);
    };
    if (opponent) assertId(opponent.actor, 'request.against.actor');
    const side = gatherSide(check, request);
    const against = opponent
      ? gatherSide(lookUp(this.defined, 'check', opponent.check ?? id), opponent)
      : difficultyOf(check, request);
    const winsTies = !opponent || check.ties !== 'opponent';
    return {
      owner,
      contest: { side, subject, against, winsTies, criticals: this.criticalsOf(check, side) },
      refusal: unanswered ?? retryRefusal(check.retry, this.core.state.records.get(owner), side.offset),
    };
  }

  private diceOf(check: Check, { values }: Contestant): CheckDice {
    const expression = this.core.notations.parse(check.dice, values);
    const dice = this.dice.get(expression) ?? checkDiceOf(expression);
    this.dice.set(expression, dice);
    return dice;
  }

  private criticalsOf({ criticals }: Check, { natural }: Side): Criticals {
    if (criticals !== true) return criticals || {};
    const { min, max } = this.core.calculator.odds(natural);
    return min < max ? { success: max, failure: min } : {};
  }
}

function difficultyOf(check: Check, request: CheckRequest): number {
  const difficulty = request.difficulty ?? check.difficulty;
  if (difficulty === 'opposed') {
    throw invalidArgument('request.against', `an opponent, since "${check.id}" is an opposed check`, request.against);
  }
  if (!Number.isFinite(difficulty)) throw invalidArgument('request.difficulty', 'a finite number', difficulty);
  return difficulty;
}
