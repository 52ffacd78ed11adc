import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{f as i}from"./chunk-W6EED2GT.js";import{a as u,e as p}from"./chunk-PE6X4FGZ.js";var m=20,c=`query ($owner: String!, $name: String!, $branch: String!, $gate: String!) {
  repository(owner: $owner, name: $name) {
    pullRequests(first: ${m}, orderBy: { field: UPDATED_AT, direction: DESC }) {
      nodes { commits(last: 1) { nodes { commit { ...Reported } } } }
    }
    mergeQueue(branch: $branch) { entries(first: 5) { nodes { headCommit { ...Reported } } } }
  }
}
fragment Reported on Commit {
  status { context(name: $gate) { state } }
  checkSuites(first: 100) { nodes { app { databaseId slug } checkRuns(first: 1, filterBy: { checkName: $gate }) { nodes { databaseId } } } }
}`;async function l({octokit:s,owner:o,name:t},a){let{data:e}=await s.request("GET /repos/{owner}/{repo}/check-runs/{check_run_id}",{owner:o,repo:t,check_run_id:a});return e.app?.slug===void 0?void 0:{id:e.app.id,slug:e.app.slug}}async function d(s,o){let t={apps:[],status:o.some(({status:e})=>e?.context)},a=o.flatMap(({checkSuites:e})=>e?.nodes??[]).map(async({app:e,checkRuns:n})=>{let[r]=n.nodes;return{run:r,app:e?{id:e.databaseId,slug:e.slug}:r&&await l(s,r.databaseId)}});for(let{app:e,run:n}of await Promise.all(a))e?.slug===p?t.actions=e:e&&n&&!t.apps.some(({id:r})=>r===e.id)&&t.apps.push(e);return t}async function R(s,o){let{pullRequests:t,mergeQueue:a}=await i(s,c,{branch:o,gate:u}),e=a?.entries?.nodes.flatMap(({headCommit:n})=>n??[])??[];return{pulls:await d(s,t.nodes.flatMap(({commits:n})=>n.nodes.map(({commit:r})=>r))),queue:a?await d(s,e):void 0}}export{m as a,R as b};
