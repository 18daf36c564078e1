// The little of amqplib that the product itself calls.
declare module 'amqplib' {
  export interface Channel {
    on(event: 'error', listener: () => void): void;
    checkQueue(name: string): Promise<unknown>;
    checkExchange(name: string): Promise<unknown>;
    deleteQueue(name: string): Promise<unknown>;
    deleteExchange(name: string): Promise<unknown>;
    close(): Promise<void>;
  }
  export interface Connection {
    connection: { serverProperties: { version?: string } };
    on(event: 'error', listener: () => void): void;
    createChannel(): Promise<Channel>;
    close(): Promise<void>;
  }
  export function connect(address: object, socketOptions: { timeout: number }): Promise<Connection>;
}
