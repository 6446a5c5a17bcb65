import { EventHub } from '@directors/kit';
import { expect, it, vi } from 'vitest';

function traced() {
  const hub = new EventHub<{ ping: number }>();
  const log: string[] = [];
  let depth = 0;
  const observer = vi.fn();
  const tracer = {
    enter: () => depth++,
    raised: (name: string, payload: unknown) => log.push(`raised ${name} ${payload}`),
    leave: () => --depth === 0 && log.push('left'),
  };
  hub.on('ping', (payload) => log.push(`heard ${payload}`));
  return { hub, log, observer, stop: hub.observe(Object.assign(observer, { tracer })) };
}

it('shows a tracer each event as it is raised, in place of its observer, and leaves after delivery', () => {
  const { hub, log, observer } = traced();
  hub.batch(() => {
    hub.emit('ping', 1);
    log.push('port');
    hub.emit('ping', 2);
  });
  expect(log).toEqual(['raised ping 1', 'port', 'raised ping 2', 'heard 1', 'heard 2', 'left']);
  expect(observer).not.toHaveBeenCalled();
});

it('delivers inside a span, and leaves once', () => {
  const { hub, log } = traced();
  hub.span(() => {
    hub.emit('ping', 1);
    hub.emit('ping', 2);
  });
  expect(log).toEqual(['raised ping 1', 'heard 1', 'raised ping 2', 'heard 2', 'left']);
});

it('leaves a call in which the hub was disposed', () => {
  const { hub, log } = traced();
  hub.batch(() => {
    hub.dispose();
    hub.emit('ping', 1);
  });
  expect(log).toEqual(['left']);
});

it('stops with its unsubscribe', () => {
  const { hub, log, stop } = traced();
  stop();
  hub.emit('ping', 1);
  expect(log).toEqual(['heard 1']);
});
