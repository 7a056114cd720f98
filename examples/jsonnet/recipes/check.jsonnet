// Reports whether the Deployments and Pods that the values name are running. It waits for them,
// or fails at once if the values have "wait: false".
function(request)
  local values = (import 'values.libsonnet')(request);
  local find(kind, name) = std.get(request.attachments[kind], request.watch.metadata.namespace + '/' + name, {});
  local statusOf(object) = std.get(object, 'status', {});
  local deploymentRuns(name) =
    local deployment = find('Deployment.apps/v1', name);
    std.get(statusOf(deployment), 'availableReplicas', 0) >= std.max(1, std.get(std.get(deployment, 'spec', {}), 'replicas', 1));
  local podRuns(name) = std.get(statusOf(find('Pod.v1', name)), 'phase') == 'Running';
  local notRunning =
    ['deployment/' + name for name in values.deployments if !deploymentRuns(name)] +
    ['pod/' + name for name in values.pods if !podRuns(name)];
  {
    status: {
      phase: if notRunning == [] then 'Completed' else if values.wait then 'Waiting' else 'Failed',
      message: if notRunning == [] then 'all are running' else 'not running: ' + std.join(', ', notRunning),
      notRunning: notRunning,
    },
  }
