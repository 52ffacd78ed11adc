import type { Pull } from "../../stand-in/model/pull.ts";
import type { Repository } from "../../stand-in/model/repository.ts";

export const REVIEWER = "rita";

/** One pull request's random life, and the right answer by a statement of the rules that shares nothing with the gate. */
export class Story {
  pull?: Pull;
  readonly repo: Repository;
  private readonly branch: string;
  private readonly random: () => number;
  private readonly owesVerdict: boolean;
  private sound: boolean;
  private verdict: "none" | "approved" | "rejected" = "none";
  private pushes = 0;

  constructor(repo: Repository, branch: string, random: () => number) {
    this.repo = repo;
    this.branch = branch;
    this.random = random;
    this.owesVerdict = random() < 0.7;
    this.sound = random() < 0.85;
  }

  get conclusion(): string {
    if (!this.sound || this.verdict === "rejected") return "failure";
    return this.owesVerdict && this.verdict === "none" ? "action_required" : "success";
  }

  /** Opens the pull request, and then does one thing to it each time. */
  step(): void {
    const { pull } = this;
    const roll = this.random();
    if (!pull) {
      this.pull = this.repo.open(this.branch, { files: this.files() });
    } else if (roll < 0.45) {
      this.verdict = "approved";
      pull.approve(REVIEWER);
    } else if (roll < 0.6) {
      this.verdict = "rejected";
      pull.requestChanges(REVIEWER);
    } else if (roll < 0.75 && this.verdict !== "none") {
      this.verdict = "none";
      pull.reviews.at(-1)?.dismiss();
    } else {
      this.sound = this.random() < 0.8;
      if (this.verdict === "approved") this.verdict = "none";
      pull.commit(this.files());
    }
  }

  private files(): Record<string, string> {
    const keys = {
      repo: this.repo.name,
      branch: this.sound ? this.branch : "another",
      base: "main",
      task: "Cap retries at three",
      review: this.owesVerdict ? "named" : "none",
      "cap-usd": 4,
      wall: "1h",
    };
    const bullets = Object.entries(keys).map(([key, value]) => `- ${key}: ${value}\n`);
    return {
      [`.orders/${this.branch}.md`]: `# ORDER — ${this.branch}\n\n${bullets.join("")}`,
      [`src/${this.branch}.ts`]: `export const version = ${++this.pushes};\n`,
    };
  }
}
