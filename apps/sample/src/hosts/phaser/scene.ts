import Phaser from 'phaser';
import { type Avatar, isPresent, LAYOUTS, type Prop, type PropKind, type Spot } from '../../game/world';
import type { Frame } from '../../page/host';
import { type Animate, type Build, ease, Figure, METRE } from './figure';
import { barrel, bench, book, cask, chest, door, key, painting, stairs, stove } from './furniture';
import { crank, gap, hatch, lens, lever } from './machinery';
import { elias, examiner, nan, pike } from './people';
import { ROOMS } from './rooms';
import { storm } from './storm';

const PROPS: Readonly<Record<PropKind, Build>> = {
  ...{ nan, pike, elias },
  ...{ barrel, bench, book, cask, chest, door, key, painting, stairs, stove },
  ...{ crank, gap, hatch, lens, lever },
};

/** The least of the scene that the camera shows, whatever the shape of its view. */
const VIEW = { width: 760, height: 920 };

/** The room that the players are in. It starts again for each, so Phaser clears the last one away. */
export class RoomScene extends Phaser.Scene {
  private frame!: Frame;
  private motions: Animate[] = [];
  private readonly players = new Map<Avatar, { figure: Figure; animate: Animate | undefined }>();

  /** Sets what the next step draws. */
  show(frame: Frame): void {
    const moved = frame.world.scene !== this.frame?.world.scene;
    this.frame = frame;
    if (moved) this.game.scene.start(this);
  }

  create(): void {
    const { scene } = this.frame.world;
    this.players.clear();
    this.lights.enable();
    this.motions = [storm(this), ROOMS[scene](this), ...LAYOUTS[scene].props.map((prop) => this.addProp(prop))];
    this.follow({ ...this.frame, dt: Infinity });
  }

  override update(): void {
    const { frame, players } = this;
    for (const [avatar, { figure }] of players) {
      if (!frame.avatars.includes(avatar) && players.delete(avatar)) figure.destroy();
    }
    for (const [index, avatar] of frame.avatars.entries()) {
      if (!players.has(avatar)) players.set(avatar, this.addFigure(avatar, 0.35, examiner(avatar, index)));
      players.get(avatar)?.animate?.(frame);
    }
    for (const animate of this.motions) animate(frame);
    this.follow(frame);
  }

  private addFigure(spot: Spot, shadow: number, build: Build): { figure: Figure; animate: Animate | undefined } {
    const figure = this.add.existing(new Figure(this).standAt(spot));
    if (shadow > 0) figure.shadow(shadow);
    return { figure, animate: build(figure) };
  }

  private addProp(prop: Prop): Animate {
    const grounded = !prop.flat && prop.kind !== 'painting' && prop.kind !== 'key';
    const { figure, animate } = this.addFigure(prop, grounded ? prop.radius : 0, PROPS[prop.kind]);
    return (frame) => {
      figure.setVisible(isPresent(prop, frame.world));
      animate?.(frame);
    };
  }

  /** A wide view leans towards the player. A narrow one has to keep up with them. */
  private follow({ self, dt }: Frame): void {
    const camera = this.cameras.main;
    const { width, height } = camera;
    const x = self.x * METRE.x * (width > height * 1.2 ? 0.2 : 0.6);
    const y = self.z * METRE.z * 0.35 - 115;
    camera.setZoom(Math.min(width / VIEW.width, height / VIEW.height));
    camera.centerOn(ease(camera.midPoint.x, x, 4, dt), ease(camera.midPoint.y, y, 4, dt));
  }
}
