import { FrameScanner } from '../../amqp/frame-scanner.ts';
import { FRAME_TYPE } from '../../amqp/frames.ts';
import type { CallSite } from '../../broker/events.ts';
import { checksum } from '../checksum.ts';
import type { ProgramHost, Socket, Timer } from '../program.ts';
import { type Cue, fromBase64, type Move, toBase64 } from './moves.ts';

/** A socket that knows where its frames begin, so that each method can be given the line that sent it. */
class FramedSocket {
  private readonly frames = new FrameScanner();

  constructor(readonly socket: Socket) {}

  send(bytes: Uint8Array, site: CallSite | undefined): void {
    this.frames.scan(bytes, {
      begin: (type, channel) => type === FRAME_TYPE.method && this.socket.noteCall(channel, site),
    });
    this.socket.send(bytes);
  }
}

/** Makes a program's moves in the world. A run and its replay both go through here, which is why they agree. */
export class MovePlayer {
  /** Of every cue and its time. It tells a replay that has drifted, and guards against nobody. */
  digest = checksum('');
  private readonly sockets = new Map<number, FramedSocket>();
  private timer: Timer | undefined;
  /** Several can come at one instant, and the program is told the next when it waits again. */
  private readonly untold: Cue[] = [];
  private isWaiting = false;

  constructor(
    private readonly host: ProgramHost,
    private readonly onCue: (cue: Cue) => void,
  ) {}

  perform(move: Move): void {
    const { host, sockets } = this;
    if (move[0] === 'connect') this.connect(move[1], move[2]);
    else if (move[0] === 'send') sockets.get(move[1])?.send(fromBase64(move[2]), move[3] ?? undefined);
    else if (move[0] === 'close') sockets.get(move[1])?.socket.close();
    else if (move[0] === 'write') host.write(move[1], move[2]);
    else if (move[0] === 'wait') this.wait(move[1], move[2]);
    else if (move[0] === 'exit') host.exit(move[1], move[2] ?? undefined);
    else host.trip(move[1]);
  }

  private connect(id: number, port: number): void {
    const socket = this.host.connect(port, {
      connected: () => this.tell(['connected', id]),
      data: (bytes) => this.tell(['data', id, toBase64(bytes)]),
      closed: (how) => this.tell([how, id]),
    });
    this.sockets.set(id, new FramedSocket(socket));
  }

  private wait(ms: number | null, isAwaited: boolean): void {
    this.timer?.cancel();
    this.isWaiting = true;
    const next = this.untold.shift();
    if (next) this.tell(next);
    if (next || ms === null) return;
    this.timer = this.host.setTimer(ms, () => {
      const limit = this.host.budget.spend('tasks');
      if (limit) this.host.trip(limit);
      else this.tell(['time']);
    });
    this.timer.keepAlive(isAwaited);
  }

  private tell(cue: Cue): void {
    if (!this.isWaiting) return void this.untold.push(cue);
    this.isWaiting = false;
    this.timer?.cancel();
    this.digest = checksum(`${this.host.now()} ${cue}`, this.digest);
    this.onCue(cue);
  }
}
