import type { Camera } from '../api/definitions';
import type { PhaserCamera } from './shapes';

/**
 * Returns a call that reads a Phaser camera as it was last drawn, with its scroll, zoom and rotation. Each reading
 * writes over the last. It suits `hand.setCamera`, and whatever else projects points of the world.
 */
export function cameraReader(camera: PhaserCamera): () => Required<Camera> {
  const matrix = new Float64Array(16);
  const view = { viewProjection: matrix, aspect: 1 };
  const centre = camera.getWorldPoint(0, 0);
  const right = camera.getWorldPoint(0, 0);
  const top = camera.getWorldPoint(0, 0);
  matrix[15] = 1;
  return () => {
    const { x, y, width, height } = camera;
    camera.getWorldPoint(x + width / 2, y + height / 2, centre);
    camera.getWorldPoint(x + width, y + height / 2, right);
    camera.getWorldPoint(x + width / 2, y, top);
    // The inverse of the map that takes (0, 0), (1, 0) and (0, 1) of the viewport to those three points.
    const area = (right.x - centre.x) * (top.y - centre.y) - (right.y - centre.y) * (top.x - centre.x);
    if (area === 0) return view;
    matrix[0] = (top.y - centre.y) / area;
    matrix[1] = (centre.y - right.y) / area;
    matrix[4] = (centre.x - top.x) / area;
    matrix[5] = (right.x - centre.x) / area;
    matrix[12] = -(matrix[0] * centre.x + matrix[4] * centre.y);
    matrix[13] = -(matrix[1] * centre.x + matrix[5] * centre.y);
    view.aspect = width / height;
    return view;
  };
}
