import { Counter, Gauge, Histogram, Registry } from "prom-client";

export interface Metrics {
  registry: Registry;
  webhooks: Counter<"status">;
  jobs: Counter<"kind" | "result">;
  decisions: Counter<"state" | "result">;
  decisionSeconds: Histogram;
  keyRefused: Gauge<"forge">;
  countRequest: (forge: string, status: number) => void;
}

/** No label names a repository or an account. */
export function createMetrics(queueSize: () => Promise<number>): Metrics {
  const registry = new Registry();
  const registers = [registry];
  const counter = <Label extends string>(name: string, help: string, labelNames: Label[]): Counter<Label> =>
    new Counter({ name: `ordergate_${name}_total`, help, labelNames, registers });
  const requests: Record<string, Counter<"status">> = {};
  new Gauge({
    name: "ordergate_queue_size",
    help: "Jobs that are waiting, backing off or running",
    registers,
    async collect() {
      this.set(await queueSize());
    },
  });
  return {
    registry,
    webhooks: counter("webhooks", "Deliveries, by the status of the answer", ["status"]),
    jobs: counter("jobs", "Runs of jobs, by how they ended", ["kind", "result"]),
    decisions: counter("decisions", "Evaluations, by their answer and whether it was written", ["state", "result"]),
    countRequest(forge, status) {
      requests[forge] ??= counter(`${forge}_requests`, "Requests to the forge, by status; 0 is no answer", ["status"]);
      requests[forge].inc({ status });
    },
    keyRefused: new Gauge({
      name: "ordergate_key_refused",
      help: "1 while a forge refuses the gate's own key or token",
      labelNames: ["forge"],
      registers,
    }),
    decisionSeconds: new Histogram({
      name: "ordergate_decision_seconds",
      help: "Time from an evaluation's first read to the end of its write",
      buckets: [0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30],
      registers,
    }),
  };
}
