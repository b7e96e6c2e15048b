/** The share of a gap to close in `seconds`, so that any frame rate closes it alike. */
export function easing(rate: number, seconds: number): number {
  return 1 - Math.exp(-rate * seconds);
}

export function approach(value: number, goal: number, rate: number, seconds: number): number {
  return value + (goal - value) * easing(rate, seconds);
}
