# Stops the servers before their page goes. Asking to be called again keeps the finalizer on.
if any(.dependents["deployment.v1.apps"][]; .spec.replicas > 0 or .status.replicas > 0) then
  .dependents["deployment.v1.apps"][].spec.replicas = 0 | .requeueAfter = 10
else
  .events = [{type: "Normal", reason: "Closed", message: "the last server has stopped"}]
end
