def deny($message): {allowed: false, status: {message: $message}};

.object.spec as $spec
# An update that leaves the spec alone must pass, or the finalizer of an older Site could never come off.
| if .operation == "UPDATE" and $spec == .oldObject.spec then {allowed: true}
  elif ($spec.html | type) != "string" then deny("spec.html must be the text of the page")
  elif ($spec.replicas | IN(null, range(6)) | not) then deny("spec.replicas must be a whole number from 0 to 5")
  else {allowed: true}
  end
