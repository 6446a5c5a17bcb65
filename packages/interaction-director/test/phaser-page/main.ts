import { createInteractionDirector } from '@directors/interaction-director';
import { connectPhaser } from '@directors/interaction-director/phaser';
import Phaser from 'phaser';

const world = createInteractionDirector({ defaultRange: 150 });
const hand = world.addPlayer('p1', { mode: 'proximity' });
const options = [{ interactionId: 'take', slot: 'primary', consumesTarget: true }] as const;
world.setExecutor(() => ({ ok: true }));

class Room extends Phaser.Scene {
  create() {
    const stage = connectPhaser(world, this);
    const body = this.add.rectangle(400, 300, 20, 20, 0xffffff);
    const key = this.add.rectangle(490, 290, 20, 20, 0xffcc00).setOrigin(0);
    const lamp = this.add.rectangle(0, 0, 20, 20, 0x66ccff);
    const cart = this.add.container(300, 300, [lamp]);
    stage.add(key, { id: 'key', options });
    stage.add(lamp, { id: 'lamp', options });
    stage.follow(hand, { body, pointer: this.input.activePointer });
    Object.assign(window, { room: { scene: this, world, hand, body, key, lamp, cart } });
  }

  override update(_time: number, milliseconds: number) {
    world.update(milliseconds / 1000);
  }
}

new Phaser.Game({ type: Phaser.CANVAS, width: 800, height: 600, banner: false, audio: { noAudio: true }, scene: Room });
