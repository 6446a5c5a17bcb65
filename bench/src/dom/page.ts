import { createUIDirector, type Screen } from '@directors/ui-director';
import { type MountedUI, mount } from '@directors/ui-director/dom';
import { Matrix4, PerspectiveCamera, Scene } from 'three';
import { CSS2DObject, CSS2DRenderer } from 'three/addons/renderers/CSS2DRenderer.js';

/** One frame's work, and how to take it all down. */
interface Workload {
  step(frame: number): void;
  dispose(): void;
}

const camera = new PerspectiveCamera(60, innerWidth / innerHeight, 0.1, 100);
camera.position.z = 20;
camera.updateMatrixWorld();
const viewProjection = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse).elements;

function wander(index: number, frame: number): { x: number; y: number; z: number } {
  return { x: Math.sin(index + frame / 9) * 14, y: Math.cos(index * 1.7 + frame / 11) * 8, z: index % 3 };
}

function withScreen(prepare: (screen: Screen, mounted: MountedUI) => (frame: number) => void): Workload {
  const ui = createUIDirector({ surfaces: { name: { layer: 'world' }, list: { layer: 'panel' } } });
  const screen = ui.addPlayer('p1');
  const mounted = mount(screen, { root: document.body });
  const change = prepare(screen, mounted);
  return {
    step(frame): void {
      change(frame);
      mounted.flush();
    },
    dispose: ui.dispose,
  };
}

function showLabels(screen: Screen, count: number): (frame: number) => void {
  const ids = Array.from({ length: count }, (_, index) => `label-${index}`);
  screen.setCamera({ viewProjection });
  for (const id of ids) screen.show({ id, type: 'name', view: { title: id } });
  return (frame) => {
    for (const [index, id] of ids.entries()) screen.setGauge(id, { anchor: wander(index, frame) });
  };
}

function showList(screen: Screen, count: number): () => void {
  const entries = Array.from({ length: count }, (_, index) => ({ id: `${index}`, label: `Entry ${index}` }));
  return () => screen.show({ id: 'list', type: 'list', view: { title: 'List', entries } });
}

const WORKLOADS = {
  labels: (count) => withScreen((screen) => showLabels(screen, count)),

  labelChurn: (count) =>
    withScreen((screen) => {
      showLabels(screen, count)(0);
      return (frame) => {
        screen.show({ id: `hit-${frame}`, type: 'name', view: { text: `${frame}` } });
        screen.setGauge(`hit-${frame}`, { anchor: wander(0, frame) });
        screen.remove(`hit-${frame - 1}`);
      };
    }),

  threeLabels(count): Workload {
    const renderer = new CSS2DRenderer();
    const scene = new Scene();
    renderer.setSize(innerWidth, innerHeight);
    document.body.append(renderer.domElement);
    const labels = Array.from({ length: count }, (_, index) => {
      const label = new CSS2DObject(Object.assign(document.createElement('div'), { textContent: `label-${index}` }));
      label.element.dataset.presentationId = `label-${index}`;
      label.center.set(0.5, 1);
      scene.add(label);
      return label;
    });
    return {
      step(frame): void {
        for (const [index, label] of labels.entries()) label.position.copy(wander(index, frame));
        renderer.render(scene, camera);
      },
      dispose: () => renderer.domElement.remove(),
    };
  },

  openList: (count) =>
    withScreen((screen, mounted) => {
      const show = showList(screen, count);
      return () => {
        screen.remove('list');
        mounted.flush();
        show();
      };
    }),

  stepList: (count) =>
    withScreen((screen) => {
      showList(screen, count)();
      return () => screen.navigate('down');
    }),
} satisfies Record<string, (count: number) => Workload>;

/** The name of a workload. */
export type WorkloadName = keyof typeof WORKLOADS;

let workload: Workload | undefined;
let frame = 0;

/** What the suite calls in the page. */
const driver = {
  begin(name: WorkloadName, count: number): void {
    workload?.dispose();
    workload = WORKLOADS[name](count);
    frame = 0;
  },

  async play(frames: number): Promise<void> {
    for (let played = 0; played < frames; played++) {
      workload?.step(frame++);
      await new Promise(requestAnimationFrame);
    }
  },

  /** Where the first label stands. */
  foot(): number[] {
    const box = document.querySelector('[data-presentation-id=label-0]')?.getBoundingClientRect();
    return box ? [box.left + box.width / 2, box.bottom] : [];
  },
};

declare global {
  var domBench: typeof driver;
}
globalThis.domBench = driver;
