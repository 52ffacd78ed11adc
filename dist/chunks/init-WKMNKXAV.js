import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as F}from"./chunk-YDJSOUFZ.js";import{a as L}from"./chunk-Y75WJA6O.js";import{a as d,b as h,c as S}from"./chunk-Q5LG4Z7Z.js";import{d as m}from"./chunk-MQBKWM3G.js";import{a as E}from"./chunk-6FZHD64X.js";import{c as C,d as j}from"./chunk-JHAHNT74.js";import"./chunk-4U7P3QKT.js";import"./chunk-LF4PF7NV.js";import"./chunk-RDTYYRXM.js";import"./chunk-5BDHKS5I.js";import{b as u,g as k}from"./chunk-4YN74N3W.js";import"./chunk-LN4THHOZ.js";import"./chunk-MFJCUIRV.js";import{a as q}from"./chunk-Z4TRKZQY.js";import{a as _}from"./chunk-Z47LU7XU.js";import"./chunk-JARZZUQ3.js";import{b as O}from"./chunk-JNWCRZI5.js";import{a as c}from"./chunk-LYSOB3UE.js";import"./chunk-CKLE7EIL.js";import"./chunk-BYFWOCJV.js";import{a as T}from"./chunk-OIJDFDFF.js";import"./chunk-QTFLI5Q3.js";import{existsSync as ae}from"node:fs";import{join as ce}from"node:path";function f(e){let[,t,r,o,i]=/^((\w[\w-]*)\/([\w.-]+)(?:\/[\w.-]+)*)@(\w[\w./+-]*)$/.exec(e.trim())??[];if(!t||!r||!o||!i)throw new c(`${T(e)} does not name an Action.`,"write owner/repo@ref, such as acme/ordergate@main.");return{owner:r,name:o,path:t,ref:i}}function l({ref:e}){return/^[0-9a-f]{40}$/.test(e)}function w(e){return`[${e.map(t=>JSON.stringify(t)).join(", ")}]`}function P({coordinators:e,reviewers:t,exempt:r,override:o}){return`# The ordergate policy. It is read from the default branch only, and an order can only tighten it.
# An account is a login, "name[bot]" or "@org/team". Commented keys show their defaults.

order:
  # Who may write an order, shown by a verified signature on the commit that holds it.
  # While this is empty, an agent can write its own order.
  coordinators: ${w(e)}

  # Authors who need no order, such as "dependabot[bot]". They still owe the verdicts asked for below.
  exempt: ${w(r)}

  # Where a pull request keeps its order.
  # paths: [".orders/{branch}.md", _MASTER_ORDER.md]

  # Keys that an order needs besides repo, branch, base, task and review; or all.
  # require: [cap-usd, wall]

review:
  # Who may give a verdict. While this is empty, any person who can push may.
  reviewers: ${w(t)}

  # Who may overrule the gate, by a review that says "- override: <reason>".
  # Authors can't approve their own pull requests, so list yourself if your agents push under your name.
  override: ${w(o)}

  # Verdicts owed whatever the order says.
  # minimum: 0

  # Changes that owe a verdict, besides this file and .github/workflows/**.
  # paths: []

# Ceilings on what an order may declare: cap-usd, wall, models, backends and capabilities.
# limits: {}

# Keep each pull request's title equal to its task, so that the task becomes the merge commit's subject.
title: sync
`}var X={coordinators:[],reviewers:[],exempt:[],override:[]},N='write each account as login, "name[bot]" or @org/team.';function $(e){return e.split(/[\s,]+/).filter(Boolean)}function x({coordinators:e,reviewers:t,exempt:r,override:o}){return[e,t,r,o].some(Boolean)}async function I(e){let t=d()&&!x(e),r=async(s,a)=>[...new Set(e[s]??(t?await G(s,a):[]))],o=P({coordinators:await r("coordinators","Who writes the orders, in signed commits? (logins; empty for anyone)"),reviewers:await r("reviewers","Who reviews? (logins; empty for any person who can push)"),exempt:await r("exempt","Who needs no order? (such as dependabot[bot]; empty for nobody)"),override:await r("override","Who may overrule the gate, on the record? (logins; empty for nobody)")}),{policy:i,errors:n}=k(o);if(i)return{text:o,policy:i};throw new c(n.map(({message:s})=>s).join(" "),N)}async function G(e,t){let r=$(await h(t,`--${e}`)),{errors:o}=k(P({...X,[e]:r}));return o?G(e,`${_(o[0]?.message??"")} Try again, and ${N}
>`):r}async function H({octokit:e,owner:t,name:r},o){let{data:i}=await e.request("GET /repos/{owner}/{repo}/commits/{ref}",{owner:t,repo:r,ref:o,per_page:1});return i.sha}var g=()=>{};async function Q(e){if(e!==void 0)return f(e);let t=(await C().catch(g))?.owner,r=t&&`${t}/ordergate@main`;if(d())return f(await h("Where is your copy of ordergate (owner/repo@ref)?","--action",r));if(r)return f(r);throw new c("This clone has no remote on GitHub, so it is not known where your copy of the Action is.","pass --action owner/repo@ref, or --app if the App will serve this repository.")}async function Y(e){let t=await Q(e.action);if(e.visibility&&l(t))return{action:t,visibility:e.visibility,guessed:!1};let r=await j().catch(g),[o,i]=await E("Asking GitHub",()=>Promise.all([r&&!e.visibility?L(r).catch(g):void 0,r&&!l(t)?H({...r,owner:t.owner,name:t.name},t.ref).catch(g):void 0]));return{action:i?{...t,ref:i,resolvedFrom:t.ref}:t,visibility:e.visibility??(o?.private?"private":"public"),guessed:!e.visibility&&!o}}var z="Relay ${{ github.event.pull_request && format('#{0}', github.event.pull_request.number) || 'merge group' }} ${{ github.event.action }} ${{ github.event.before }}";var M="ordergate relay",J="types: [opened, reopened, synchronize, edited, closed]";function Z(e){let t=l(e)?e.resolvedFrom:"zizmor: ignore[unpinned-uses] until this names a commit";return`${e.path}@${e.ref}${t?` # ${t}`:""}`}function ee({action:e,visibility:t}){let r=t==="private",o=`  # GitHub blocks this event on public repositories. There, write these files with: ordergate init --visibility public
  pull_request_target:
    ${J}
`;return`# Judges pull requests and posts the commit status "ordergate". Require that status, not this job.
name: ordergate

# These events run the default branch's copy of this file. Keep them safe: never check out or run a pull request's code here.
on: # zizmor: ignore[dangerous-triggers]
${r?o:""}  workflow_run:
    workflows: [${M}]
    types: [completed]
  # A new policy applies to every open pull request.
  push:
    branches: ["**"]
    paths: [${u}]
  # Catches what starts no run, such as a push made with a job's token or a reviewer's loss of access.
  schedule:
    - cron: "23 * * * *"
  workflow_dispatch:
    inputs:
      pull-request:
        description: One pull request's number. Leave it empty for all that are open.
        required: false

permissions: {}

jobs:
  # A job named "ordergate" would itself satisfy the rule that requires the gate.
  judge:
    name: Judge
    if: github.event_name != 'push' || github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 15
    # One run at a time for a commit. Each reads the present state, so a waiting run may replace another.
    # A close has a group of its own, as no later run would record the merge.
    concurrency:
      group: >-
        ordergate-\${{ ${`${r?"github.event.pull_request.head.sha || ":""}github.event.workflow_run.head_sha`} || inputs.pull-request || github.event_name }}
        \${{ ${r?"github.event.action == 'closed'":"contains(github.event.workflow_run.display_title, ' closed')"} }}
      cancel-in-progress: false
    permissions:
      contents: read # the order and the policy
      statuses: write # the gate
      checks: write # the record
      pull-requests: write # for "title: sync"; without that, read is enough
    steps:
      - id: ordergate
        uses: ${Z(e)}
        with:
          pull-request: \${{ inputs.pull-request }}
`}function te({visibility:e}){return`# These events run a pull request's own copy of this file, so it holds no permission and decides nothing.
# Its end starts ordergate.yml from the default branch, which finds the pull request in the run's name.
name: ${M}
run-name: "${z}"

on:
${e==="public"?`  pull_request:
    ${J}
`:""}  pull_request_review:
    types: [submitted, edited, dismissed]
  merge_group:
    types: [checks_requested]

permissions: {}

jobs:
  relay:
    name: Relay
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - run: "true"
`}function B(e){return{".github/workflows/ordergate.yml":ee(e),".github/workflows/ordergate-relay.yml":te(e)}}import{mkdir as re,readFile as oe,writeFile as ie}from"node:fs/promises";import{dirname as ne,join as A}from"node:path";async function se(e,t){try{return(await oe(e,"utf8")).replaceAll(`\r
`,`
`)===t?"unchanged":"replaced"}catch(r){if(r.code==="ENOENT")return"created";throw Object.assign(r,{path:e})}}async function K(e,t,r){let o=await Promise.all(Object.entries(t).map(async([n,s])=>({path:n,text:s,result:await se(A(e,n),s)}))),i=o.filter(({result:n})=>n==="replaced").map(({path:n})=>n);if(i.length>0&&!r&&!(d()&&await S(`Replace ${i.join(", ")}?`)))throw new c(`Nothing was written, as this would replace ${i.join(", ")}.`,"pass --force to replace, then compare with `git diff`.");for(let{path:n,text:s,result:a}of o)a!=="unchanged"&&(await re(ne(A(e,n)),{recursive:!0}),await ie(A(e,n),s,{flag:a==="created"?"wx":"w"}));return o.map(({path:n,result:s})=>({path:n,result:s}))}function y(e,t){return new m(`${e} <accounts>`,t).argParser((r,o)=>[...o??[],...$(r)])}function pe(e){let t=e?.action;return[!t&&"Install your App on this repository. If you have none, run `ordergate setup` and `ordergate serve` elsewhere.",t&&!l(t)&&`See that ${t.owner}/${t.name} holds a copy of ordergate that this repository may use. Then run \`ordergate init --force --action ${t.path}@COMMIT\`, as whoever can move ${t.ref} there controls the gate.`,"Commit these files and push them to the default branch.","On a new branch, write an order with `ordergate new` and open a pull request, so that the gate reports once.","Run `ordergate protect` to require the gate, and `ordergate doctor` to see that it holds."].filter(r=>typeof r=="string")}function le(e,t){return[e?.order.coordinators.length===0&&"No coordinator is listed, so an agent can write its own order.",e&&t&&F(e).length>0&&"A job's token can't read teams. List logins instead, or give the Action an app-token.",t?.guessed&&"GitHub could not be asked, so the workflows are those for a public repository. They work on a private one too, where `--visibility private` gives quicker ones.",t&&"Anyone who can push can forge the Action's status. A check that is pinned to an App can't be forged."].filter(r=>typeof r=="string")}var Ze={description:"Write the policy and the Action's workflows into this clone. On a terminal it asks what no flag answers. A policy that is already there is kept, unless a flag names accounts.",examples:["ordergate init","ordergate init --coordinators mona --reviewers mona,hubot --exempt 'dependabot[bot]' --action acme/ordergate@main","ordergate init --app --reviewers @acme/maintainers"],configure:e=>e.addOption(y("--coordinators","who may write an order")).addOption(y("--reviewers","who may give a verdict")).addOption(y("--exempt","authors who need no order")).addOption(y("--override","who may overrule the gate")).option("--action <owner/repo@ref>","your copy of the Action (default: ordergate@main under this repository's owner)").addOption(new m("--visibility <kind>","the repository's (default: ask GitHub)").choices(["public","private"])).addOption(new m("--app","the App will serve it: write no workflows").conflicts(["action","visibility"])).option("--force","replace files that differ"),async run(e,t,r){let o=await O(process.cwd(),["rev-parse","--show-toplevel"]);if(o.code!==0)throw new c("This folder is not in a git repository.","run this in a clone, or after `git init`.");let i=o.stdout.toString().replace(/\r?\n$/,""),n=ae(ce(i,u))&&!x(t),s=n?void 0:await I(t),a=t.app?void 0:await Y(t),D={...s&&{[u]:s.text},...a&&B(a)},b=await K(i,D,t.force??!1);n&&b.unshift({path:u,result:"kept"});let W=pe(a),R=le(s?.policy,a);return r.print({schema:1,host:a?"action":"app",files:b,notes:R,next:W},({bold:U,green:V})=>[b.map(({path:p,result:v})=>`${V(v.padEnd(9))} ${p}`),R,[U("Next"),...W.map((p,v)=>`  ${v+1}. ${p}`)]].filter(p=>p.length>0).map(p=>p.join(`
`)).join(`

`)),q.passed}};export{Ze as init};
