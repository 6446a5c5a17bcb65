import type { Candidate, PlayerSnapshot } from '@directors/interaction-director';
import type { Point } from '@directors/kit';
import { html, svg, type TemplateResult } from 'lit-html';
import { rounded } from '../format';
import { empty, type Tone } from '../parts/blocks';

/** The map's units from its centre to the outer ring. */
const RADIUS = 100;
const LABELLED = 10;
const STEPS = [1, 2, 3, 5, 7];

/** Green for the focus, amber for the rest in range, and grey beyond. */
export function toneOf({ verdict, inRange }: Candidate): Tone {
  if (verdict === 'focused') return 'good';
  return inRange ? 'warn' : 'plain';
}

/** What is near a player, from above. A world in which nothing has a `z` is drawn as a 2D screen. */
export function nearbyMap({ pose, candidates, nearby }: PlayerSnapshot): TemplateResult {
  if (!pose) return empty('No pose has been set.');
  const { position: origin, forward } = pose;
  const targets = [...candidates, ...nearby];
  const down = [origin, forward, ...targets.map(({ position }) => position)].some((point) => point?.z) ? 'z' : 'y';
  const offset = (point: Required<Point>): [number, number] => [point.x - origin.x, point[down] - origin[down]];
  const farthest = Math.max(0, ...targets.map(({ position }) => Math.hypot(...offset(position)))) || 1;
  // In round steps, so that the map does not breathe as the player walks.
  const decade = 10 ** Math.floor(Math.log10(farthest));
  const reach = decade * (STEPS.find((step) => step * decade >= farthest) ?? 10);
  const scale = RADIUS / reach;

  const marks = targets.map((target, index) => {
    const [x, y] = offset(target.position).map((length) => length * scale) as [number, number];
    const radius = Math.min(Math.max(target.radius * scale, 3.5), 14);
    return svg`<g class="target ${toneOf(target)}">
      <title>${target.targetId}: ${target.verdict}</title>
      <circle cx=${x} cy=${y} r=${radius}></circle>
      <text x=${x} y=${y - radius - 4}>${index < LABELLED ? target.targetId : ''}</text>
    </g>`;
  });
  const heading = forward && (forward.x || forward[down]) ? Math.atan2(forward[down], forward.x) : undefined;
  const cone = (angle: number): unknown =>
    svg`<path class="facing" d="M0 0L94-34A100 100 0 0 1 94 34Z" transform="rotate(${(angle * 180) / Math.PI})"></path>`;
  return html`<svg class="map" viewBox="-160 -128 320 250" role="img" aria-label="Map of the targets near the player">
    <circle class="ring" r=${RADIUS}></circle>
    <circle class="ring" r=${RADIUS / 2}></circle>
    ${heading === undefined ? '' : cone(heading)} ${marks.reverse()}
    <circle class="player" r="4.5"></circle>
    <text class="legend" x="-154" y="116">x → ${down} ↓</text>
    <text class="legend" x="154" y="116" text-anchor="end">outer ring ${rounded(reach)}</text>
  </svg>`;
}
