import type { Candidate, InteractionSnapshot, PlayerSnapshot } from './api/state';
import { LIMITS } from './limits';
import type { PlayerHand } from './player-hand';
import { byScore } from './targeting/neighbourhood';
import type { Sighting } from './targeting/sighting';
import { unit, vectorOf } from './vector';
import type { World } from './world';

function describeCandidate(sighting: Sighting): Candidate {
  const { target, centre, distance, inRange, reportedVisible, score, verdict } = sighting;
  const { id, label, body, range, priority } = target;
  return {
    targetId: id,
    ...(label !== undefined && { label }),
    position: vectorOf(centre),
    radius: body.radius,
    size: vectorOf(body.halfSize, 2),
    distance,
    range,
    inRange,
    visible: reportedVisible,
    priority,
    score: score < Infinity ? score : null,
    verdict,
  };
}

function describePlayer(hand: PlayerHand): PlayerSnapshot {
  const { near, stance, suspensions, focused } = hand.targeting;
  const list = (inRange: boolean): Candidate[] =>
    near.all
      .filter((sighting) => sighting.inRange === inRange && sighting.target.registered && !sighting.target.consumed)
      .sort((a, b) => Number(b === focused) - Number(a === focused) || byScore(a, b))
      .slice(0, LIMITS.listedTargets)
      .map(describeCandidate);
  return {
    player: hand.player,
    mode: hand.mode,
    requestedMode: stance.settings.mode,
    pose: near.scans > 0 ? { position: vectorOf(near.position), forward: unit(near.forward) } : null,
    suspendedBy: [...new Set(suspensions.map(({ owner }) => owner))],
    pinned: hand.pinned,
    focus: hand.focus,
    hold: hand.hold,
    candidates: list(true),
    nearby: list(false),
    lastResult: hand.lastResult,
  };
}

/** Copies out the public state. It asks no condition and no port, so that watching a game cannot change it. */
export function buildSnapshot({ targets, hands }: World): InteractionSnapshot {
  return { targetCount: targets.size, players: hands.map(describePlayer) };
}
