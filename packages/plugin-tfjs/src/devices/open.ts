import { AfmlError, isAfmlError, messageOf, type Note } from '@afml/core';
import { runtime } from '#runtime';
import { Device } from './device.js';
import { BACKEND_NAMES, type BackendName, TRAINING_BACKENDS } from './names.js';

const plugin = '@afml/plugin-tfjs';

const INSTALL_STEPS: Record<BackendName, string> = {
  'node-gpu': 'Under Node, on a machine with CUDA, run "npm install @tensorflow/tfjs-node-gpu@4.22.0"',
  node: 'Under Node, run "npm install @tensorflow/tfjs-node@4.22.0" and let its install script run',
  webgpu: 'Run "npm install @tensorflow/tfjs-backend-webgpu@4.22.0", and bundle for a browser with WebGPU',
  webgl: 'Run "npm install @tensorflow/tfjs-backend-webgl@4.22.0", and bundle for a browser with WebGL',
  wasm: 'Run "npm install @tensorflow/tfjs-backend-wasm@4.22.0"',
};

type BackendChoice = BackendName | 'auto';

async function start(name: BackendName): Promise<Device> {
  try {
    const starter = runtime.starters[name];
    if (!starter) throw new Error('it does not run on this platform');
    const tf = await runtime.loadCore();
    const previous = tf.getBackend();
    try {
      await starter(tf);
      return new Device(tf, name, tf.getBackend());
    } finally {
      if (previous) await tf.setBackend(previous);
    }
  } catch (cause) {
    const reason = messageOf(cause).split('\n')[0].trim();
    throw new AfmlError('unavailable', `tfjs-${name} is not available: ${reason}`, {
      plugin,
      remedy: INSTALL_STEPS[name],
      cause,
    });
  }
}

const starting = new Map<BackendName, Promise<Device>>();
let queue: Promise<unknown> = Promise.resolve();

/** Backends start one at a time, because TensorFlow.js abandons a start when another overtakes it. */
function startOnce(name: BackendName): Promise<Device> {
  const device = starting.get(name) ?? queue.then(() => start(name));
  starting.set(name, device);
  queue = Promise.allSettled([queue, device]).then(() => undefined);
  return device;
}

/** The named backend, or for 'auto' the best `among` these that starts, with a note on each better one that did not. */
export async function openDevice(
  choice: BackendChoice,
  among: readonly BackendName[] = BACKEND_NAMES,
): Promise<{ device: Device; passedOver: Note[] }> {
  const names = choice === 'auto' ? among.filter((name) => runtime.starters[name]) : [choice];
  const passedOver: Note[] = [];
  for (let index = 0; ; index++) {
    try {
      return { device: await startOnce(names[index]), passedOver };
    } catch (error) {
      if (index === names.length - 1 || !isAfmlError(error)) throw error;
      passedOver.push({ code: 'backend-unavailable', message: error.problem });
    }
  }
}

const trainingDevices = new Map<BackendChoice, Device>();

export async function openTrainingDevice(choice: BackendChoice): Promise<void> {
  trainingDevices.set(choice, (await openDevice(choice, TRAINING_BACKENDS)).device);
}

/** The backend that {@link openTrainingDevice} started for this choice. */
export function trainingDevice(choice: BackendChoice): Device {
  const device = trainingDevices.get(choice);
  if (device) return device;
  throw new AfmlError('not-ready', 'TensorFlow.js has not been loaded yet', {
    plugin,
    remedy: 'Await component.ready() first',
  });
}
