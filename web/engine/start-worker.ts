export const noWebAssemblyText =
  "Chalkline needs WebAssembly, which this browser or this site has switched off. Open the file by itself in a current browser.";

export interface Started {
  worker: Worker;
  /** The name of a lock that it holds for life. */
  lock: string | undefined;
}

/** The worker itself decompresses the module. A classic worker from a Blob is the only kind that starts on a file:// page. */
export function startWorker(script: string, module: () => Uint8Array<ArrayBuffer>): Promise<Started> {
  // Firefox sets up its random numbers on first use, and can hang for good if that comes while a worker is starting.
  crypto.getRandomValues(new Uint8Array(1));
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return new Promise<Started>((resolve, reject) => {
    const worker = new Worker(address);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event);
    };
    worker.onmessage = ({ data: { isReady, lock } }: MessageEvent<{ isReady: boolean; lock?: string }>) =>
      isReady ? resolve({ worker, lock }) : reject();
    const bytes = module();
    worker.postMessage(bytes, [bytes.buffer]);
  }).finally(() => URL.revokeObjectURL(address));
}
