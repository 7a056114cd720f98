apiVersion: v2
name: cnat
description: at, cron and incron for Kubernetes
type: application
version: 0.1.0
