// The values of a Recipe, with their defaults.
function(request) {
  deployments: [],
  pods: [],
  image: 'busybox:1.37',
  wait: true,
} + std.get(request.watch.spec, 'values', {})
