import type { Point, WorldDefinition } from '@directors/ui-director';
import { describe, expect, it } from 'vitest';
import { action, faultOf, setup } from './setup';

/** A 90° camera at the origin that looks along −z. */
const viewProjection = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, -1, 0, 0, -0.2, 0];

describe('a gauge', () => {
  it('changes no revision or snapshot, raises no event, and is written in place', () => {
    const { screen, open } = setup();
    open('label');
    const [before, click, events] = [screen.getSnapshot(), action(screen, 'label', 'a'), [] as string[]];
    screen.observe((name) => events.push(name));
    screen.setGauge('label', { anchor: { x: 1, y: 2 }, progress: 7, values: { a: 0.5, b: 1 } });
    const gauge = screen.getGauge('label')!;
    expect(gauge).toMatchObject({ hasAnchor: true, x: 1, y: 2, z: 0, progress: 1, hasDistance: false });
    screen.setGauge('label', { progress: null, distance: 3, values: { a: 0.75, b: null } });
    expect(gauge).toMatchObject({ hasAnchor: true, hasProgress: false, hasDistance: true, distance: 3 });
    expect([...gauge.values]).toEqual([['a', { value: 0.75 }]]);
    expect(screen.getSnapshot()).toBe(before);
    expect(events).toEqual([]);
    expect(screen.submitAction(click).ok).toBe(true);
  });

  it('can be followed by its version, which equal numbers leave alone, and goes with its presentation', () => {
    const { screen, open } = setup();
    const update = { anchor: { x: 1, y: 2, z: 3 }, progress: 0.5, distance: 2, values: { a: 1, b: null } };
    const changedSince = (version?: number) => {
      const visited: string[] = [];
      screen.forEachGauge(({ presentationId }) => visited.push(presentationId), version);
      return visited;
    };
    for (const id of ['label', 'hud']) open(id) && screen.setGauge(id, update);
    const seen = screen.gaugeVersion;
    screen.setGauge('label', update);
    expect(screen.gaugeVersion).toBe(seen);
    screen.setGauge('hud', { anchor: null });
    expect([changedSince(seen), changedSince()]).toEqual([['hud'], ['label', 'hud']]);
    screen.remove('hud');
    expect([changedSince(), screen.setGauge('hud', update)]).toEqual([['label'], false]);
  });

  it('takes finite numbers only, or none of the update', () => {
    const { screen, open } = setup();
    open('label');
    expect(faultOf(() => screen.setGauge('label', { progress: 1, distance: Number.NaN }))).toMatch(
      /^invalid-gauge: "label": distance/,
    );
    expect(screen.getGauge('label')).toBeUndefined();
    expect(faultOf(() => screen.setCamera({ viewProjection: [1, 2] }))).toMatch(/^invalid-camera/);
  });
});

describe('a world label', () => {
  function setupLabel(world: WorldDefinition, options = {}) {
    const context = setup({ surfaces: { label: { layer: 'world', world } }, ...options });
    context.open('label');
    context.screen.setCamera({ viewProjection });
    const place = (anchor: Point) =>
      context.screen.setGauge('label', { anchor }) && { ...context.screen.place('label')! };
    return { ...context, place };
  }

  it('is projected with y down, and culled behind the camera, off the screen and with no camera', () => {
    const { screen, place } = setupLabel({});
    expect(screen.place('label')).toBeUndefined();
    expect([place({ x: 0, y: 0, z: 5 }), place({ x: 9, y: 0, z: -4 }), place({ x: 1, y: 1, z: 0 })]).toMatchObject(
      Array(3).fill({ visible: false }),
    );
    expect(place({ x: 2, y: 2, z: -4 })).toMatchObject({ visible: true, x: 0.75, y: 0.25, opacity: 1, distance: 4 });
    const { cameraVersion } = screen;
    screen.setCamera({ viewProjection });
    screen.setCamera(null);
    expect([screen.place('label')!.visible, screen.cameraVersion]).toEqual([false, cameraVersion + 1]);
  });

  it("fades and is culled by distance: the gauge's, else from the camera", () => {
    const { screen, place } = setupLabel({ fadeStart: 10, maxDistance: 20 });
    expect([-5, -15, -21].map((z) => place({ x: 0, y: 0, z }))).toMatchObject([
      { opacity: 1 },
      { opacity: 0.5, visible: true },
      { visible: false },
    ]);
    screen.setCamera({ viewProjection, position: { x: 0, y: 0, z: 0 } });
    expect(place({ x: 9, y: 0, z: -12 })).toMatchObject({ distance: 15 });
    screen.setGauge('label', { distance: 17.5 });
    expect(screen.place('label')!.opacity).toBe(0.25);
  });

  it('asks the occlusion port only about what would be seen, and survives its fault', () => {
    const asked: unknown[] = [];
    const isOccluded = ({ x }: Point, player: string, id: string) => {
      asked.push([x, player, id]);
      if (x === 2) throw new Error('no scene');
      return x === 1;
    };
    const { place, errors } = setupLabel({ occlude: true }, { isOccluded });
    expect([1, 2, 99].map((x) => place({ x, y: 0, z: -4 }))).toMatchObject([
      { visible: false },
      { visible: true },
      { visible: false },
    ]);
    expect([asked, errors]).toEqual([
      [
        [1, 'p1', 'label'],
        [2, 'p1', 'label'],
      ],
      [new Error('no scene')],
    ]);
  });

  it('clamps to the safe zone on the side where its anchor is, also from behind', () => {
    const { screen, place } = setupLabel({ clampToEdge: true });
    screen.setSafeZone({ left: 0.125, right: 0.25 });
    expect(place({ x: 1, y: 0, z: -4 })).toMatchObject({ clamped: false, x: 0.625 });
    expect(place({ x: 8, y: 0, z: -4 })).toMatchObject({ visible: true, clamped: true, x: 0.75, y: 0.5, angle: 0 });
    expect(place({ x: -1, y: 0, z: 4 })).toMatchObject({ visible: true, x: 0.125, y: 0.5, angle: Math.PI });
    expect(place({ x: 0, y: 0, z: 4 })).toMatchObject({ x: 0.5, y: 1 });
    expect(place({ x: 3, y: 0, z: 0 })).toMatchObject({ x: 0.75, y: 0.5 });
  });

  it('is not placed while its layer is hidden', () => {
    const { place, open } = setupLabel({});
    open('dialogue');
    expect(place({ x: 0, y: 0, z: -4 })).toMatchObject({ visible: false });
  });
});
