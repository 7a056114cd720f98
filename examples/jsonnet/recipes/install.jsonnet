// Installs the Deployments and Pods that the values name.
function(request)
  local values = (import 'values.libsonnet')(request);
  local podSpec = {
    terminationGracePeriodSeconds: 1,
    containers: [{ name: 'main', image: values.image, command: ['httpd', '-f', '-p', '8080'] }],
  };
  local deployment(name) = {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name: name },
    spec: {
      selector: { matchLabels: { app: name } },
      template: { metadata: { labels: { app: name } }, spec: podSpec },
    },
  };
  local pod(name) = { apiVersion: 'v1', kind: 'Pod', metadata: { name: name }, spec: podSpec };
  {
    attachments: std.map(deployment, values.deployments) + std.map(pod, values.pods),
    // The status is stored only once all attachments exist.
    status: { phase: 'Completed', message: 'installed ' + std.join(', ', values.deployments + values.pods) },
  }
