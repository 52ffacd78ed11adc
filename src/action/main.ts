import { setTimeout as sleep } from "node:timers/promises";
import * as core from "@actions/core";
import { context } from "@actions/github";
import { getProxyUrl } from "@actions/http-client";
import { runAction } from "./run-action.ts";

void runAction({ core, context, env: process.env, proxyFor: getProxyUrl, sleep });
