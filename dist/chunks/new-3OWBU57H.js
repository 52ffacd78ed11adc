import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as K,b as D,c as C,d as E,e as j,f as S,g as I,h as N}from"./chunk-HNUCPV4Y.js";import{a as L}from"./chunk-XJEC6KVJ.js";import"./chunk-UYJVEHTK.js";import{a as w,i as F}from"./chunk-LGVHPTNB.js";import"./chunk-WTMPB5UH.js";import{b as T}from"./chunk-4YN74N3W.js";import"./chunk-ZIVIOQ4R.js";import"./chunk-3FARAAZ6.js";import{b as g}from"./chunk-D7ZQCXLP.js";import"./chunk-TEEGHHBG.js";import"./chunk-LN4THHOZ.js";import{c as O}from"./chunk-MFJCUIRV.js";import{a as B}from"./chunk-4GTYRGFI.js";import{a as v}from"./chunk-6U736HBV.js";import"./chunk-3Q6L33SW.js";import{a as k}from"./chunk-Z4TRKZQY.js";import{a as R}from"./chunk-J3HMGN26.js";import{a as x}from"./chunk-Z47LU7XU.js";import"./chunk-JARZZUQ3.js";import"./chunk-JNWCRZI5.js";import"./chunk-KRE5S7PY.js";import{a as l}from"./chunk-LYSOB3UE.js";import"./chunk-G5SKIJHJ.js";import{a as P}from"./chunk-CKLE7EIL.js";import"./chunk-BYFWOCJV.js";import{a as u}from"./chunk-OIJDFDFF.js";import"./chunk-QTFLI5Q3.js";import{lstat as z,mkdir as G,writeFile as X}from"node:fs/promises";import{dirname as J,join as Q,relative as Z}from"node:path";import{isDeepStrictEqual as M}from"node:util";function A(e){let{base:r,capabilities:t,review:a}=e,s={};function i(n,o,...c){let d=c.find(h=>o!==void 0&&M($(n,h).record[n],o));if(d===void 0)throw U(n,c[0]);s[n]=d}for(let n of["worktree","branch","repo","model","backend"]){let o=e[n];o!==void 0&&i(n,o,o,y(o))}for(let n of["task","reason"]){let o=e[n];o!==void 0&&i(n,O(o),O(o))}for(let n of["cap-usd","wall"]){let o=e[n]?.trim();o!==void 0&&i(n,$(n,y(o)).record[n],o)}if(i("base",r,`${r.name} @ ${r["fork-point"]}`,`${y(r.name)} @ ${r["fork-point"]}`),a!==void 0){let[n="",...o]=a.trim().split(/[\s,]+/).filter(Boolean),c=[...new Set(o.map(d=>d.replace(/^@/,"")))];if(o.some(d=>!d.startsWith("@")))throw new l(`--review ${u(a)} is more than a class and reviewers.`,'write it like "named @mona".');i("review",{class:n.toLowerCase(),reviewers:c},[n,...c.map(d=>`@${d}`)].join(" "))}if(t){let n=t.join()==="none"?[]:t;i("capabilities",n,t.join(", "),t.map(y).join(", "))}return s}function $(e,r){return g(`# ORDER

- ${e}: ${/[\r\n]/.test(r)?"":r}
`)}function y(e){return e.includes("`")?`\`\` ${e} \`\``:`\`${e}\``}function U(e,r){let{refusals:t,notices:a}=$(e,r),[s]=[...t,...a];return new l(s?.message??`An order can't hold ${u(r)} as its "${e}": it would not read back the same.`,`give --${e} another value.`)}var W=/\{(branch|slug)\}/;function _(e,r){let t=e.find(a=>W.test(a)||a.includes("*"))??e[0];return t&&w(t.replace(/\*+/g,W.test(t)?"r1":"{slug}"),r)}function H(e,r,t){let a=P.filter(s=>r[s]!==void 0||t.includes(s));return`# ORDER \u2014 ${e}

${a.map(s=>`- ${s}: ${r[s]??""}`.trimEnd()).join(`
`)}

## Measure before you start

These are claims, made when the order was written. Repeat each measurement. Where your own reading differs, it
overrules the claim: say so under "Where the order was wrong".

| Claim | How to measure it |
| --- | --- |
| The worktree, branch, base and fork point are those above | \`ordergate check\` names no mismatch |
| <!-- what you believe of the code --> | <!-- the command that shows it --> |

## Definition of done

Each item names what proves it.

| Item | Proved by |
| --- | --- |
| The work fits this order | \`ordergate check\` refuses nothing |
| <!-- what must be true --> | <!-- the test or command that fails until it is --> |

## Where the order was wrong

Answer in the pull request's description, since an edit to this file makes approvals stale. Name each claim that did not
hold and what you found instead, or write "nowhere".

- order-was-wrong:
`}var Y=12;async function q(e,r){let{branch:t,defaultBranch:a,base:s=a}=j(e,r);if(t===s.branch)throw new l(`An order is for a branch of its own, and ${u(t)} is the base.`,"run `git switch -c BRANCH` first, or pass --branch.");let i=await(r.policy===void 0?N(e,a):L(r.policy));if(!i.policy){let[m]=i.errors;throw new l(`The policy, ${i.location??T}, is invalid at line ${m?.line??1}. ${m?.message}`,m?.next)}let n=await S(e,e.branches.local(t)??e.head,s),{owner:o,name:c}=e.repository,d={...r,worktree:r.worktree??e.root,branch:t,repo:o?`${o}/${c}`:c,base:{name:s.branch,"fork-point":n.slice(0,Y)},"cap-usd":r.capUsd},h=A(d),f=_(i.policy.order.paths,t);if(!f)throw new l("The policy has no place for an order.",'add one to "order.paths".');if(C(e.root,f))throw new l(`${f} lies behind a symbolic link, where git would not see it.`,"make the link a real folder.");let p=F(i.policy),b=H(w("{slug}",t),h,p);return{branch:t,defaultBranch:a,base:s,policy:i,path:f,text:b,lacking:p.filter(m=>h[m]===void 0)}}var ee=/^(doc-|task-unsafe|order-ambiguous|review-class-unknown)|-(exceeded|not-allowed)$/,Ae={description:"Write an order for a branch, at the policy's per-branch path. The repository, base, fork point and worktree come from git. It never overwrites a file.",examples:['ordergate new --task "Cap retries at three" --review named --cap-usd 4 --wall 1h','ordergate new --task "Backport the retry cap" --base release/2.4 --review "named @mona" --cap-usd 2 --wall 30m'],exits:{0:"written",1:"not written, as the gate would refuse it"},configure:e=>e.option("--task <text>","what is to be done; it becomes the merge commit's subject").option("--reason <text>","why the work is authorised").option("--review <class>",'a review class, and any reviewers: none, named, "twice @mona @acme/core"').option("--cap-usd <amount>","the most that the agent may spend").option("--wall <time>","the longest that it may run: 90m, 1h30m").option("--model <name>","the agent's model").option("--backend <name>","the program that runs it").option("--capabilities <list>","what it may use, separated by commas, or none",re).option("--base <branch>","the branch to merge into (default: the default branch)").option("--branch <name>","the work's branch (default: the current one)").option("--worktree <path>","the absolute path at which the agent works (default: this worktree)").option("--policy <file>","follow this policy in place of the default branch's"),run:(e,r,t)=>B(process.cwd(),async a=>{let s=await q(a,r),{path:i,text:n,lacking:o}=s,c=Q(a.root,i);if(await z(c).catch(()=>!1))throw V(i);let[d,h]=await Promise.all([te(a,s),D(a,i)]),f=h?[K(i,i)]:[],p=d.length===0;p&&(await G(J(c),{recursive:!0}),await X(c,n,{flag:"wx"}));let b={schema:1,written:p,path:i,record:g(n).record,lacking:o,refusals:d,notices:f};return t.print(b,m=>p?[`Wrote ${m.bold(x(Z(process.cwd(),c)))}`,f.length>0&&v(f,m),o.length>0&&m.yellow(`The gate will refuse it until you fill in: ${o.join(", ")}.`),"Next: write its claims and its definition of done, commit it, and run `ordergate check`."].filter(Boolean).join(`
`):`Nothing was written, since the gate would refuse the order.

${v(d,m)}`),p?k.passed:k.refused})};function re(e,r=[]){return[...new Set([...r,...e.split(",").map(t=>t.trim())])].filter(Boolean)}function V(e){return new l(`${e} exists already, and an order is never overwritten.`,"edit that file.")}async function te(e,r){let{path:t,text:a}=r,s=new Map([[t,E(t,{mode:R.file,size:Buffer.byteLength(a),data:a})]]),{order:i,refusals:n}=await I(e,{...r,drafts:s});if(i&&i.path!==t)throw V(i.path);return n.filter(({code:o})=>ee.test(o)).map(({code:o,message:c,next:d})=>({code:o,message:c,next:d}))}export{Ae as newOrder};
