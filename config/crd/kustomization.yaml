resources:
- bases/example.kazk.dev_ats.yaml
# +kubebuilder:scaffold:crdkustomizeresource
