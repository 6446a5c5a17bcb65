/** Makes a function that passes time, and gives the lightning's brightness. Reduced motion has thunder alone. */
export function createLightning(onStrike: () => void): (dtSeconds: number) => number {
  const calm = matchMedia('(prefers-reduced-motion: reduce)');
  let since = 10;
  let next = 16;
  return (dtSeconds) => {
    since += dtSeconds;
    if (since > next) {
      since = 0;
      next = 12 + Math.random() * 14;
      onStrike();
    }
    return calm.matches ? 0 : Math.exp(-since * 4);
  };
}
