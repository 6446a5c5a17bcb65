import type { Step } from './quests';

// All that a renderer needs, as plain data. Units are metres: x runs east, y up and z south.

/** A place on the floor. */
export interface Spot {
  readonly x: number;
  readonly z: number;
}

/** What a prop looks like. Each renderer has a picture or a model for each. */
export type PropKind =
  | 'nan'
  | 'pike'
  | 'elias'
  | 'book'
  | 'key'
  | 'barrel'
  | 'painting'
  | 'stove'
  | 'cask'
  | 'chest'
  | 'bench'
  | 'door'
  | 'stairs'
  | 'hatch'
  | 'lens'
  | 'lever'
  | 'crank'
  | 'gap';

/** A person or a thing in a room. It faces the room's centre. */
export interface Prop extends Spot {
  readonly id: string;
  readonly kind: PropKind;
  readonly radius: number;
  /** Where its prompt stands. */
  readonly height: number;
  /** Whether players can walk over it. */
  readonly flat?: boolean;
  /** It is there only after this step, or only until that one. */
  readonly after?: Step;
  readonly until?: Step;
}

/** A round room, centred on the origin. */
export interface Layout {
  readonly radius: number;
  readonly entrance: Spot;
  readonly props: readonly Prop[];
}

/** The rooms. */
export const SCENES = ['kitchen', 'lantern'] as const;

/** The name of a room. */
export type SceneId = (typeof SCENES)[number];

/** The facts that all players share. It is JSON, and the same object until one of them changes. */
export interface World {
  readonly scene: SceneId;
  readonly done: readonly Step[];
}

/** A player's body, moved in place. It faces south at 0, and east at π/2. */
export interface Avatar {
  readonly player: string;
  x: number;
  z: number;
  facing: number;
}

/** What stands where. */
export const LAYOUTS: Readonly<Record<SceneId, Layout>> = {
  kitchen: {
    radius: 5,
    entrance: { x: 0, z: 1 },
    props: [
      { id: 'barrel', kind: 'barrel', x: -3.5, z: 2.2, radius: 0.45, height: 1 },
      { id: 'key', kind: 'key', x: -3.5, z: 2.2, radius: 0.45, height: 1.5, until: 'key' },
      { id: 'bench', kind: 'bench', x: -4.3, z: -0.4, radius: 0.7, height: 1.5 },
      { id: 'stove', kind: 'stove', x: -3.2, z: -3, radius: 0.65, height: 1.4 },
      { id: 'nan', kind: 'nan', x: -2.1, z: -1.5, radius: 0.35, height: 2, until: 'lit' },
      { id: 'book', kind: 'book', x: -1, z: -4.1, radius: 0.6, height: 1.5 },
      { id: 'painting', kind: 'painting', x: 1.1, z: -4.7, radius: 0.5, height: 2.7 },
      { id: 'door', kind: 'door', x: 3.3, z: -3.6, radius: 0.6, height: 2.5, until: 'door' },
      { id: 'stairs', kind: 'stairs', x: 3.3, z: -3.6, radius: 0.6, height: 2.5, after: 'door' },
      { id: 'chest', kind: 'chest', x: 4.2, z: -1, radius: 0.6, height: 1.2 },
      { id: 'pike', kind: 'pike', x: 3.6, z: 1.4, radius: 0.5, height: 2.2 },
      { id: 'cask', kind: 'cask', x: 2.2, z: 3.7, radius: 0.55, height: 1.3 },
    ],
  },
  lantern: {
    radius: 4.4,
    entrance: { x: 0, z: 1.6 },
    props: [
      { id: 'elias', kind: 'elias', x: -2.9, z: 0.7, radius: 0.45, height: 1.8 },
      { id: 'lever', kind: 'lever', x: -2.8, z: -1.9, radius: 0.35, height: 1.6 },
      { id: 'lens', kind: 'lens', x: 0, z: -1.7, radius: 1, height: 2.2 },
      { id: 'crank', kind: 'crank', x: 2.8, z: -1.7, radius: 0.45, height: 1.6 },
      { id: 'nan-aloft', kind: 'nan', x: 3, z: 0.8, radius: 0.35, height: 2, after: 'lit' },
      { id: 'hatch', kind: 'hatch', x: 1.9, z: 3, radius: 0.5, height: 0.8 },
      { id: 'gap', kind: 'gap', x: -1.5, z: 4.1, radius: 0.8, height: 1, flat: true },
    ],
  },
};

/** Whether a prop is in its room at this point of the story. */
export function isPresent({ after, until }: Prop, { done }: World): boolean {
  return (!after || done.includes(after)) && !(until && done.includes(until));
}

/** The props that are in the players' room now. */
export function propsOf(world: World): Prop[] {
  return LAYOUTS[world.scene].props.filter((prop) => isPresent(prop, world));
}
