import { cameraReader } from '@directors/interaction-director/phaser';
import Phaser from 'phaser';
import type { Frame, Host } from '../../page/host';
import { METRE } from './figure';
import { RoomScene } from './scene';

/** Takes a camera's matrix for the scene's pixels to one for the game's metres, in which prompts are anchored. */
function inMetres(matrix: ArrayLike<number>): number[] {
  const column = (index: number, scale: number): number[] =>
    [0, 1, 2, 3].map((row) => (matrix[index * 4 + row] as number) * scale);
  return [column(0, METRE.x), column(1, -METRE.y), column(1, METRE.z), column(3, 1)].flat();
}

/** Starts a game that reads no input, makes no sound and has no loop, because the page does all three. */
async function boot(parent: HTMLElement): Promise<Phaser.Game> {
  const game = await new Promise<Phaser.Game>((postBoot) => {
    new Phaser.Game({
      type: Phaser.WEBGL,
      parent,
      banner: false,
      autoFocus: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false, gamepad: false },
      // Two lights in a room, and four hand lanterns. The pictures have smooth edges of their own.
      render: { maxLights: 6, antialiasGL: false },
      callbacks: { postBoot },
    });
  });
  game.loop.stop();
  return game;
}

/** The view is from above, and north is always up. */
export const turns = false;

/** Draws the lighthouse with Phaser. */
export async function createHost(element: HTMLElement): Promise<Host> {
  const game = await boot(element);
  const { gl, renderNodes } = game.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
  // There are few sprites and many pixels, so a simple shader is worth more than a long batch.
  renderNodes.setMaxParallelTextureUnits(1);
  const scene = new RoomScene('room');
  game.scene.add('room', scene);
  const resizes = new ResizeObserver(() => {
    const ratio = Math.min(devicePixelRatio, 2);
    if (element.clientHeight > 0) game.scale.resize(element.clientWidth * ratio, element.clientHeight * ratio);
  });
  resizes.observe(element);

  return {
    draw(frame: Frame): ReturnType<Host['draw']> {
      scene.show(frame);
      game.step(frame.time * 1000, frame.dt * 1000);
      return { viewProjection: inMetres(cameraReader(scene.cameras.main)().viewProjection) };
    },
    dispose(): void {
      resizes.disconnect();
      // Phaser puts off its destruction until the next step.
      game.destroy(true);
      game.step(0, 0);
      gl.getExtension('WEBGL_lose_context')?.loseContext();
    },
  };
}
