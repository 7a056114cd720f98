// Moves one of a volume's three replicas from one pool to another. It adds the new replica first,
// and drops the old one only when three others are ready. Each step follows from what it observes.
function(request)
  local chef = request.watch;
  local values = chef.spec.values;
  local find(kind, name) =
    std.get(request.attachments[kind + '.storage.example.kazk.dev/v1alpha1'], chef.metadata.namespace + '/' + name);
  local volume = find('Volume', values.volume);
  local target = find('Pool', values.to);
  local pools = volume.spec.pools;
  local remaining = [pool for pool in pools if pool != values.from];
  local notReady = [pool for pool in remaining if !std.member(volume.status.readyPools, pool)];

  local servesTarget(node) =
    local selector = target.spec.nodeSelector;
    std.all([std.get(node.metadata.labels, key) == selector[key] for key in std.objectFields(selector)]) &&
    std.any([c.type == 'Ready' && c.status == 'True' for c in std.get(node.status, 'conditions', [])]);

  local report(phase, message) = { status: { phase: phase, message: message % values } };
  local setPools(pools) = {
    explicitUpdates: [{
      apiVersion: volume.apiVersion,
      kind: volume.kind,
      metadata: { name: volume.metadata.name },
      spec: { pools: pools },
    }],
  };

  if std.get(chef.status, 'phase') == 'Completed' && chef.status.observedGeneration == chef.metadata.generation then
    {}  // The move is over, and must not undo a later one.
  else if volume == null then
    report('Failed', 'there is no volume %(volume)s')
  else if target == null then
    report('Failed', 'there is no pool %(to)s')
  else if !std.member(pools, values.from) then
    if std.member(pools, values.to)
    then report('Completed', 'moved a replica of %(volume)s from %(from)s to %(to)s')
    else report('Failed', '%(volume)s has no replica in %(from)s')
  else if !std.member(pools, values.to) then
    if std.any(std.map(servesTarget, std.objectValues(request.attachments['Node.v1'])))
    then report('Adding', 'adding a replica in %(to)s') + setPools(pools + [values.to])
    else report('Waiting', 'no Node of %(to)s is ready')
  else if std.length(remaining) < 3 then
    report('Failed', '%(volume)s already has one of its three replicas in %(to)s')
  else if notReady != [] then
    report('Adding', 'waiting for the replica in ' + std.join(', ', notReady))
  else
    report('Dropping', 'dropping the replica in %(from)s') + setPools(remaining)
