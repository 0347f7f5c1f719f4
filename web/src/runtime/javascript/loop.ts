/** Tells when a program has nothing left to wait for, which is when Node would exit. */
export class EventLoop {
  private readonly waiting = new Set<unknown>();
  private readonly tasks: (() => void)[] = [];
  private readonly channel = new MessageChannel();
  private readonly native = { setInterval: setInterval.bind(null), clearInterval: clearInterval.bind(null) };
  private onIdle = (): void => {};

  constructor(private readonly onError: (error: unknown) => void) {
    // A message comes after all promises have settled, and without a timer's least delay.
    this.channel.port1.onmessage = () => {
      const task = this.tasks.shift();
      if (task) this.enter(task);
      else if (this.waiting.size === 0) this.onIdle();
    };
  }

  run(main: () => void, onIdle: () => void): void {
    this.onIdle = onIdle;
    this.enter(main);
  }

  /** Runs `task` after the code that is running, and its promises. */
  later(task: () => void): void {
    this.tasks.push(task);
  }

  /** The timer functions, to replace the global ones. */
  timers(): object {
    const timer =
      (repeats: boolean) =>
      (task: (...values: unknown[]) => void, delay?: number, ...values: unknown[]) => {
        const id = this.native.setInterval(() => {
          if (!repeats) clear(id);
          this.enter(() => task(...values));
        }, delay);
        this.waiting.add(id);
        return id;
      };
    const clear = (id: number): void => {
      this.native.clearInterval(id);
      this.waiting.delete(id);
    };
    return {
      setTimeout: timer(false),
      setInterval: timer(true),
      setImmediate: (task: (...values: unknown[]) => void, ...values: unknown[]) => this.later(() => task(...values)),
      clearTimeout: clear,
      clearInterval: clear,
    };
  }

  private enter(task: () => void): void {
    try {
      task();
    } catch (error) {
      this.onError(error);
    }
    this.channel.port2.postMessage(null);
  }
}
